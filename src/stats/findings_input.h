/* The evidence that a run or an audit hands to findings_compute(). */
#pragma once

#include "stats/bias/repeats.h"
#include "stats/count/hand_list.h"
#include "stats/distance/bounds.h"
#include "stats/distance/signal.h"
#include "stats/distance/verdict.h"

/* The state of the estimate from pairs, which run/pair_rounds.h makes. */
typedef struct {
    bool wanted;     /* it stands in place of the counted estimate of the whole deck */
    bool sharpening; /* more rounds are to come */
    bool noisy;      /* the estimate is mostly luck */
    Signal signal;   /* of the last whole round */
    Estimate estimate;
} PairEstimate;

typedef struct {
    const Tally *tally; /* of at least one trial */
    Bounds bounds;
    PairEstimate pairs;
    RepeatFindings repeats; /* if the tally covers them */
    EqualHands equal_hands; /* {0} if the hands were not listed */
    double tolerance;
    int least_to_pass; /* trials; with fewer, the bet on pairs could miss a bias in the whole deck
                        */
} FindingsInput;
