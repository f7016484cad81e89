/* The key chart: the picture that shows a deck to be unmixed when its map of positions looks fair.
 * The manual calls it the evidence. */
#pragma once

#include "run/result.h"
#include "stats/bias/hand.h"

/* A map whose typical cell is off by less than this share looks like one colour. */
#define FLAT_MAP 0.05

typedef enum {
    KEY_CHART_NONE,
    KEY_CHART_CHART,      /* a statistic's histogram over its fair law */
    KEY_CHART_NEIGHBOURS, /* the map of which card follows which */
    KEY_CHART_CHANCE,     /* one chance beside the fair one */
} KeyChartKind;

typedef struct {
    KeyChartKind kind;
    const char *title;
    const Chart *chart; /* it points into the result */
    Figure chance;
} KeyChart;

/* There is none if the result is not known to be unmixed, or if its map shows that by itself. */
KeyChart key_chart_of(const Result *result);
