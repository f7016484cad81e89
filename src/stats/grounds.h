/* All that findings are drawn from. */
#pragma once

#include "stats/model.h"
#include "stats/repeats.h"
#include "stats/verdict.h"

/* What the probes of run/probing.h have found so far. */
typedef struct {
    bool wanted; /* they give the whole deck's estimate, in place of the counts */
    bool sharpening;
    bool noisy; /* the estimate is mostly luck */
    Estimate estimate;
} PairEstimate;

typedef struct {
    const Tally *tally; /* of at least one trial */
    Model model;
    PairEstimate pairs;
    RepeatFindings repeats; /* if the tally covers them */
    double tolerance;
} Grounds;
