/* Every figure that is worked out from a tally: tests of bias, statistics, distances and verdicts.
 * A figure is NAN if it was not measured, or if the trials are too few for it. */
#pragma once

#include "stats/bias/bias.h"
#include "stats/bias/histogram.h"
#include "stats/distance/distance.h"

typedef struct {
    Bounds bounds;
    RepeatFindings repeats;
    double pearson; /* Pearson's plain sum over the position matrix */
    double effect;  /* the typical relative error of its cells */
    ChiSquare tests[BIAS_TEST_COUNT];
    Histogram statistics[STATISTIC_COUNT];
    Distance distances[GOAL_COUNT];
    bool bias_detected;
    /* The least p of all tests and statistics, the label of the one that gave it, and their number.
     */
    double least_log_p;
    const char *least_label;
    int tested;
} Findings;

void findings_compute(Findings *findings, const FindingsInput *input);

/* The statistic whose mean most surely detects a bias, or STATISTIC_COUNT if none does. */
StatisticId findings_surest_statistic(const Findings *findings);

/* Records the outcome of a test, which may detect a bias. */
void findings_add_test(Findings *findings, BiasTestId id, ChiSquare test);
