/* The mean, spread and chart of one statistic over the trials, beside those of a fair deck. */
#pragma once

#include "stats/count/tally.h"

enum { CHART_BINS = 64 };

/* A histogram over its fair law, trimmed to where either has weight. */
typedef struct {
    int first; /* the least value of bin 0 */
    int step;  /* values in a bin */
    int bins;
    double found[CHART_BINS];
    double fair[CHART_BINS];
} Chart;

/* The least value of the last bin. */
static inline int chart_last(const Chart *chart)
{
    return chart->first + (chart->bins - 1) * chart->step;
}

typedef struct {
    double mean, sd;
    double fair_mean, fair_sd;
    double z; /* of the mean */
    double log_p;
    Chart chart;
} Histogram;

Histogram histogram_of(const Tally *tally, StatisticId id);
