/* What a player knows of the starting order, and which cards they take to be the same. */
#pragma once

#include "base/limits.h"

typedef struct {
    int known_first, known_end; /* the places that are known; the rest is mixed already */
    uint16_t kind[MAX_CARDS];   /* by card; those of one kind count as the same card */
} Situation;
