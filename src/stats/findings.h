/* All that a tally shows. A figure that is withheld or was not measured is NAN. */
#pragma once

#include "stats/bias/bias.h"
#include "stats/bias/histogram.h"
#include "stats/distance/distance.h"

enum { MAX_BIAS_TESTS = 12 };

typedef struct {
    Bounds bounds;
    RepeatFindings repeats;
    double pearson;
    double effect;
    ChiSquare tests[MAX_BIAS_TESTS]; /* in the order of bias_test_at */
    Histogram statistics[STATISTIC_COUNT];
    Distance distances[GOAL_COUNT];
    bool bias_detected;
    /* The least p of all tests and statistics, what gave it, and how many there were. */
    double least_log_p;
    const char *least_label;
    int tested;
} Findings;

void findings_compute(Findings *findings, const FindingsInput *input);

/* NULL past the last. */
const BiasTest *bias_test_at(int index);
ChiSquare findings_test(const Findings *findings, const BiasTest *test);

/* The statistic whose mean most surely detects a bias, or STATISTIC_COUNT if none does. */
StatisticId findings_surest_statistic(const Findings *findings);
