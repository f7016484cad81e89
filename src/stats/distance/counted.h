/* The counted estimate of the distance from fair, which comes from the chi-squares of the trials.
 *
 * There are two signals. The sharp one has few degrees of freedom and so little noise, but sees
 * only some kinds of bias. The wide one sees much more: for the deck, the gaps, the successors or
 * the precedence; for the hand, everything. It is noisier, and is taken where it stands clear of
 * the sharp one. Either is a floor, since it may miss a part of the bias. */
#pragma once

#include "stats/distance/signal.h"
#include "stats/findings_input.h"

/* The order of the whole deck, or which cards are in the opening hand. */
typedef enum { GOAL_ORDER, GOAL_HAND, GOAL_COUNT } Goal;

/* The chi-squares behind one signal. Those that are costly count only a sample of the trials. */
typedef struct {
    double signal; /* their excess per trial; NAN if they were not counted */
    double stuck;  /* as in a Signal */
    double df, sample_df;
    double sample_share, most_sampled; /* the size of the sample, as the trials grow */
} Excess;

/* A forecast changes `trials` and the signals, to see what more trials would show. */
typedef struct {
    Goal goal;
    double trials;
    Witnesses witnesses;
    int size; /* cards in the deck or the hand; a histogram has one bin more */
    Excess sharp, wide;
    double settled_trials; /* from which they can be trusted */
    double stuck_decks;    /* see stuck.h */
    double unseen; /* over the root of the trials, the distance that the bet on pairs may miss */
    double bits_needed; /* log2 of the number of outcomes */
} Counted;

Counted counted_of(const FindingsInput *input, Goal goal);

/* The most that luck adds to the distance of any histogram, however often anyone looks. */
double counted_margin(const Counted *counted);

/* Of the sharp or the wide excess. */
Signal counted_signal(const Counted *counted, const Excess *excess);

/* Whether the wide signal stands clear above the sharp one. */
bool counted_takes_wide(const Counted *counted);

/* The signal that the estimate rests on. */
Signal counted_taken(const Counted *counted);

Estimate counted_estimate(const Counted *counted);
