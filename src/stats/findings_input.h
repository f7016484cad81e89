/* The inputs of findings_compute(). */
#pragma once

#include "stats/bias/repeats.h"
#include "stats/distance/bounds.h"
#include "stats/distance/verdict.h"

/* The state of the estimate from pairs, which run/pair_rounds.h makes. */
typedef struct {
    bool wanted;     /* it stands in place of the counted estimate of the whole deck */
    bool sharpening; /* more rounds are to come */
    bool noisy;      /* the estimate is mostly luck */
    Estimate estimate;
} PairEstimate;

typedef struct {
    const Tally *tally; /* of at least one trial */
    Bounds bounds;
    PairEstimate pairs;
    RepeatFindings repeats; /* if the tally covers them */
    double tolerance;
} FindingsInput;
