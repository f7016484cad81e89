/* The exact distance from fair, or bounds on it, from formulas for the moves. No deck is shuffled.
 */
#pragma once

#include <math.h>

#include "shuffle/plan.h"
#include "stats/fair/statistic.h"

typedef struct {
    double upper;    /* the distance from fair is at most this */
    bool exact;      /* and is in fact equal to it */
    Entropy entropy; /* the randomness that the moves spend */
    bool fixed;      /* they spend none */
    uint64_t period; /* if so, the repeats that restore the deck; 0 if above MAX_EXACT */
    bool flattened;  /* a cut makes the position matrix flat, mixed or not */
    int followed;    /* with a prelude, the cards whose places decide all that matters; else 0 */
} Bounds;

/* For an audit, whose moves are unknown. */
#define BOUNDS_UNKNOWN ((Bounds){.upper = 1, .entropy.bits = INFINITY})

Bounds bounds_of(const Plan *plan);

/* A lower bound on the distance from a uniform choice among 2^needed outcomes, for moves that
 * spend too little randomness to reach them all. */
double bounds_lower(const Bounds *bounds, double needed);

/* Whether the moves spend `needed` bits, with three standard deviations to spare. */
bool bounds_spend_enough(const Bounds *bounds, double needed);
