/* How far a shuffle is from fair for one goal: the evidence gathered, and the verdict on it. */
#pragma once

#include "stats/grounds.h"
#include "stats/verdict.h"

/* The order of the whole deck, or which cards are in the opening hand. */
typedef enum { GOAL_ORDER, GOAL_HAND, GOAL_COUNT } Goal;

typedef struct {
    Evidence evidence;
    Verdict verdict;
    double starved; /* the lower bound from randomness spent */
    double bits_needed;
    double signal; /* the pooled chi-square's excess per trial: a rank that never saturates */
    double noise;  /* the standard deviation of `signal` */
    bool detected; /* the evidence rejects a fair shuffle, however slightly */
    Missing missing;
    double trials_needed; /* in all, with MISSING_TRIALS */
} Distance;

/* `suspected` is a distance that other tests suggest; it only steers `trials_needed`. */
Distance distance_of(const Grounds *grounds, Goal goal, double suspected);

/* The estimate that a signal stands for, before it is bracketed. */
double distance_of_signal(double signal);

/* The one number to show: the estimate, or without one the lower bound. */
double distance_figure(const Distance *distance);

/* As in options, presets and JSON. */
const char *goal_key(Goal goal);
