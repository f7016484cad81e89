/* What the trials show of one goal, and what more of them would show. */
#pragma once

#include "stats/bias/chi_square.h"
#include "stats/distance/verdict.h"

/* The order of the whole deck, or which cards are in the opening hand. */
typedef enum { GOAL_ORDER, GOAL_HAND, GOAL_COUNT } Goal;

typedef struct {
    double trials;
    Witnesses witnesses;
    int size;              /* cards in the deck or the hand; a histogram has one bin more */
    double df;             /* of the chi-squares that the estimate rests on */
    double signal;         /* their excess per trial; NAN if they were not counted */
    double settled_trials; /* from which they can be trusted */
    double bits_needed;    /* log2 of the number of outcomes */
} Counted;

Counted counted_of(const Tally *tally, Goal goal);

/* The most that luck adds to the distance of any histogram, however often anyone looks. */
double counted_margin(const Counted *counted);

/* The standard deviation of the signal. */
double counted_noise(const Counted *counted);

Estimate counted_estimate(const Counted *counted);

/* The distance between two normal laws that a chi-square distance of `signal` stands for. */
double distance_of_signal(double signal);
