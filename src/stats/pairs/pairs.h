/* Estimates the part of a plan's distance from fair that single cards, pairs and parity show.
 *
 * The chi-square distance n! Σ P(order)² - 1 is a sum of levels: level j is what j cards show
 * together and fewer do not. Each level is the squared norm of the plan as a linear map on pure
 * tables, times a dimension. That norm is estimated as a trace, by Hutch++ (Meyer, Musco, Musco and
 * Woodruff): exactly along the directions that survive best, and by random signs for the rest. A
 * move acts on a table as the mean of some sample decks, so it needs no formula. */
#pragma once

#include "shuffle/plan.h"

/* One unbiased estimate, which may be negative. */
typedef struct {
    double total;  /* levels 1 and 2, and parity */
    double stuck;  /* the part of the total that a few pairs of places hold */
    double parity; /* the square of the mean sign */
} Replicate;

typedef struct {
    const Plan *plan;
    CpuLevel kernels;
    int decks; /* that stand for each move */
    uint64_t seed;
    const atomic_bool *cancel; /* may be NULL; a replicate that it cuts short means nothing */
    bool basis_only; /* leaves out the random signs at level 2: quicker, steadier, and too low */
} PairsInput;

enum { MAX_STOPS = 32 };

/* Gives a replicate for each stop. A stop is a number of the plan's operations, in rising order.
 * One pass serves them all, since the directions that are taken exactly need not be the best. */
void pairs_replicate(const PairsInput *input, int number, const int *stops, int count,
                     Replicate *replicates);
