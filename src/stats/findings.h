/* All that a tally shows. A figure that is withheld or was not measured is NAN. */
#pragma once

#include "stats/distance.h"

typedef enum { GOAL_ORDER, GOAL_HAND, GOAL_COUNT } Goal;

enum { CHART_BINS = 64 };

/* A histogram over its fair law, trimmed to where either has weight. */
typedef struct {
    int first; /* the least value of bin 0 */
    int step;  /* values in a bin */
    int bins;
    double found[CHART_BINS];
    double fair[CHART_BINS];
} Chart;

typedef struct {
    double mean, sd;
    double fair_mean, fair_sd;
    double z; /* of the mean */
    double log_p;
    Chart chart;
} StatisticFindings;

typedef struct {
    Model model;
    ChiSquare positions;
    double pearson;
    double effect;
    ChiSquare neighbours;
    StatisticFindings statistics[STATISTIC_COUNT];
    Distance distances[GOAL_COUNT];
    bool bias_detected;
} Findings;

/* The tally must hold at least one trial. */
void findings_draw(Findings *findings, const Tally *tally, const Laws *laws, const Model *model,
                   double tolerance);

/* Only the distance for one goal, which is much quicker. */
Distance findings_distance(const Tally *tally, const Laws *laws, const Model *model, Goal goal,
                           double tolerance);

/* The statistic whose mean most surely detects a bias, or STATISTIC_COUNT if none does. */
StatisticId findings_surest_statistic(const Findings *findings);

/* As in options, presets and JSON. */
const char *goal_key(Goal goal);
