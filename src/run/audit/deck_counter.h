/* Counts an audit's decks one at a time. An audit has two of these: one for the decks as they are,
 * and one for each deck as a shuffle of the one before. */
#pragma once

#include "run/result.h"
#include "stats/count/counter.h"

/* Start from {0}. */
typedef struct {
    Settings settings;
    Tally tally; /* with no cells until deck_counter_begin */
    uint16_t start[MAX_CARDS];
    Batch batch;
    uint64_t added, counted; /* decks; those in between wait in the batch */
    Counter counter;
    HandList hands;
    Repeats *repeats;  /* if they are covered */
    int least_to_pass; /* decks; see FindingsInput */
} DeckCounter;

/* Begins with the settings as they stand. */
bool deck_counter_begin(DeckCounter *counter, Error *error);
void deck_counter_release(DeckCounter *counter);

void deck_counter_add(DeckCounter *counter, const uint16_t *order, uint64_t line);

/* It needs at least one deck. */
Result *deck_counter_result(DeckCounter *counter, Origin origin, Error *error);
