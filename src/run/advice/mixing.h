/* The mixing curve: the distance from fair after each move of a sequence. Each point has the counts
 * that a run of the moves so far would have.
 *
 * A rough curve comes first and is then refined. If the sequence is not enough, the curve goes on
 * as if it were repeated, to show how much more would be. */
#pragma once

#include "run/advice/repair.h"
#include "run/experiment.h"

enum { MIXING_STEPS = 32, MIXING_BEYOND = 16 };

typedef struct {
    Settings settings;
    int steps;  /* points within the sequence: one for each move, or MIXING_STEPS spread evenly */
    int length; /* points so far; those from `steps` on lie beyond the sequence */
    Summary points[MIXING_STEPS + MIXING_BEYOND];
    const Move *moves[MIXING_STEPS + MIXING_BEYOND]; /* the last move before each point */
    int phase;                                       /* of refinement */
    int next;                                        /* the point to work on */
    Repair repair;                                   /* looked for once the rough curve is done */
    bool repaired;                                   /* `repair` has been looked for */
    bool done;
} Curve;

/* A curve is a plain value. Release it with free(). */
Curve *curve_create(const Settings *settings);

/* Adds or refines some points, unless cancelled. Call it until `done`. */
bool curve_refine(Curve *curve, const Progress *progress, Error *error);

/* The first point that is mixed, or NULL. */
const Summary *curve_enough(const Curve *curve);
