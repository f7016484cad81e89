/* All that findings are drawn from. */
#pragma once

#include "stats/bias/repeats.h"
#include "stats/distance/bounds.h"
#include "stats/distance/verdict.h"

/* What the probes of run/pair_rounds.h have found so far. */
typedef struct {
    bool wanted; /* they give the whole deck's estimate, in place of the counts */
    bool sharpening;
    bool noisy; /* the estimate is mostly luck */
    Estimate estimate;
} PairEstimate;

typedef struct {
    const Tally *tally; /* of at least one trial */
    Bounds bounds;
    PairEstimate pairs;
    RepeatFindings repeats; /* if the tally covers them */
    double tolerance;
} FindingsInput;
