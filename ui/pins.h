/* Results that are kept to compare with. */
#pragma once

#include "run/result.h"

enum { MAX_PINS = 4 };

/* Start from {0}. */
typedef struct {
    int count;
    Summary pins[MAX_PINS];
    Result *last; /* whole, for its map */
} Pins;

/* Past the limit, the oldest goes. */
bool pins_add(Pins *pins, const Result *result, Error *error);
void pins_clear(Pins *pins);
