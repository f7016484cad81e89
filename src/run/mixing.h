/* The distance after each move of a sequence. Every point is an ordinary run of the moves so far.
 *
 * A rough curve comes first and is then refined. If the sequence is not enough, the curve goes on
 * as if it were repeated, to show how much more would be. */
#pragma once

#include "run/experiment.h"

enum { MIXING_STEPS = 32, MIXING_BEYOND = 16 };

typedef struct {
    Settings settings;
    int steps;  /* points within the sequence: one for each move, or MIXING_STEPS spread evenly */
    int length; /* points so far; those from `steps` on lie beyond the sequence */
    Summary points[MIXING_STEPS + MIXING_BEYOND];
    int round; /* of refinement */
    int next;  /* the point to work on */
    bool done;
} Curve;

Curve *curve_create(const Settings *settings, Error *error);
Curve *curve_copy(const Curve *curve, Error *error);
void curve_free(Curve *curve);

/* Measures one more point, or one point better, unless cancelled. Call it until `done`. */
bool curve_refine(Curve *curve, Experiment *experiment, const Watch *watch, Error *error);

/* The share of the work that is done. */
double curve_progress(const Curve *curve);

/* The first point that is mixed, or NULL. */
const Summary *curve_enough(const Curve *curve);
