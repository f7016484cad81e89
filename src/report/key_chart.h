/* The picture that proves a deck unmixed when its map of positions looks fair. */
#pragma once

#include "run/result.h"
#include "stats/bias/hand.h"

typedef enum {
    EXHIBIT_NONE,
    EXHIBIT_CHART,      /* a statistic's histogram over its fair law */
    EXHIBIT_NEIGHBOURS, /* the map of which card follows which */
    EXHIBIT_CHANCE,     /* one chance beside the fair one */
} ExhibitKind;

typedef struct {
    ExhibitKind kind;
    const char *title;
    const Chart *chart; /* it points into the result */
    Comparison chance;
} Exhibit;

/* There is none if the result is not known to be unmixed, or if its map shows that by itself. */
Exhibit exhibit_of(const Result *result);
