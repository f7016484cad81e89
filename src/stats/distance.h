/* How far a shuffle is from fair, and the verdict on that.
 *
 * The distance is total variation: the most by which the chance of any bet is off. It cannot be
 * simulated, so it is bracketed by what is measured and what is proved. */
#pragma once

#include "stats/chi_square.h"
#include "stats/model.h"
#include "stats/witness.h"

typedef enum { VERDICT_FAIR, VERDICT_UNFAIR, VERDICT_PASSES, VERDICT_UNDECIDED } Verdict;

/* What stands between an undecided verdict and a decided one. */
typedef enum {
    MISSING_NOTHING,
    MISSING_TRIALS,
    MISSING_MARGIN,     /* the distance is too near the tolerance to tell */
    MISSING_RANDOMNESS, /* the moves may spend too little */
    MISSING_ORDER,      /* only positions were counted */
} Missing;

/* What is known about one goal: the order of the whole deck, or the cards in the opening hand. */
typedef struct {
    double trials;
    Witnesses witnesses;
    int size;              /* cards in the deck or the hand; a histogram has one bin more */
    ChiSquare pooled;      /* all the chi-squares that the estimate rests on */
    double settled_trials; /* from which `pooled` has a p */
    double bits_needed;    /* log2 of the number of outcomes */
    double suspected;      /* a distance that the means suggest; it only steers `trials_needed` */
    bool whole_deck;
    const Model *model;
} Evidence;

typedef struct {
    Verdict verdict;
    double lower, upper;
    bool exact;
    double estimate, low, high; /* within the bracket; NAN when withheld */
    double measured, margin;
    Witness witness;
    double starved; /* the lower bound from randomness spent */
    double bits_needed;
    double signal; /* the pooled chi-square's excess per trial: a rank that never saturates */
    double noise;  /* the standard deviation of `signal` */
    bool detected; /* the evidence rejects a fair shuffle, however slightly */
    Missing missing;
    double trials_needed; /* in all, with MISSING_TRIALS */
} Distance;

Distance distance_judge(const Evidence *evidence, double tolerance);

/* The estimate that a signal stands for, before it is bracketed. */
double distance_of_signal(double signal);

/* The one number to show: the estimate, or without one the lower bound. */
double distance_figure(const Distance *distance);

static inline bool verdict_is_mixed(Verdict verdict)
{
    return verdict == VERDICT_FAIR || verdict == VERDICT_PASSES;
}

/* As in JSON. */
const char *verdict_key(Verdict verdict);
