/* Reads a deck list, as players' tools and spreadsheets save it or as people type it:
 *
 *     DeckReading *reading = deck_file_read(source, error);
 *     if (reading && deck_settle(reading, cards, error) && deck_reading_build(reading, arena,
 * error))
 *         ... reading->list ...
 *     deck_reading_free(reading);
 */
#pragma once

#include "io/deck/doubts.h"

/* NULL on an error. The source stays the caller's. */
DeckReading *deck_file_read(Source file, Error *error);
