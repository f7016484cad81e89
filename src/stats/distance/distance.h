/* Gathers the evidence on how far a shuffle is from fair, for each goal, and has it judged. */
#pragma once

#include "stats/distance/forecast.h"
#include "stats/findings_input.h"

/* Where an estimate comes from. */
typedef enum {
    METHOD_NONE,
    METHOD_EXACT,   /* a formula */
    METHOD_PAIRS,   /* the moves applied to every pair of cards: stats/pairs/pairs.h */
    METHOD_COUNTED, /* chi-squares of the trials: stats/distance/counted.h */
    METHOD_ORDERS,  /* every order of a small deck: stats/distance/orders.h */
} Method;

typedef struct {
    Evidence evidence;
    Verdict verdict;
    Method method;
    bool noisy;        /* luck or stuck cards spoil the estimate; only its range holds */
    bool stuck;        /* a few rare events hold much of the estimate */
    bool complete;     /* a count of every order, or every hand, passes it: no bias is unseen */
    bool from_hand;    /* the deck's figure is its hand's, which is the larger */
    bool from_between; /* it compares each deck with the one before, which looks worse */
    double starved;    /* the lower bound that follows from too few random bits */
    double bits_needed;
    double signal; /* the sharp counted signal: a rank that never saturates */
    double df;     /* of those chi-squares */
    double noise;  /* the standard deviation of `signal` */
    bool detected; /* the trials reject a fair shuffle, however slightly */
    Missing missing;
    Forecast forecast; /* with MISSING_TRIALS */
} Distance;

/* `z` only steers the forecast; see forecast_of. */
void distances_of(Distance distances[GOAL_COUNT], const FindingsInput *input, double z);

/* The hand's distance alone, which is much quicker to work out. */
Distance distance_of_hand(const FindingsInput *input);

/* Takes back a pass, or the forecast of one, from decks that are known to be biased. */
void distance_refuse_pass(Distance *distance);

/* Raises the estimate to a signal that another test has detected. */
void distance_raise(Distance *distance, Signal signal, double tolerance);

/* The one number to show: the estimate, or without one the lower bound. */
double distance_figure(const Distance *distance);

/* Whether it looks so near to fair that more moves are no use, and yet there are too few trials. */
bool distance_lacks_only_trials(const Distance *distance, double tolerance);

/* As in options, presets and JSON. */
const char *goal_key(Goal goal);
const char *method_key(Method method);
