/* One way of counting an audit's decks: as they are, or each as a shuffle of the one before. */
#pragma once

#include "run/result.h"
#include "stats/count/counter.h"

/* Start from {0}. */
typedef struct {
    Settings settings;
    Tally tally; /* with no cells until the reading has begun */
    uint16_t start[MAX_CARDS];
    Batch batch;
    int waiting; /* decks in the batch that have not been counted */
    Counter counter;
    Repeats *repeats; /* if they are covered */
} Reading;

/* Begins with the settings as they stand. */
bool reading_begin(Reading *reading, Error *error);
void reading_release(Reading *reading);

void reading_add(Reading *reading, const uint16_t *order, uint64_t line);

/* It needs at least one deck. */
Result *reading_result(Reading *reading, const Origin *origin, Error *error);
