/* Reading a deck list, as players' tools and spreadsheets save it or as people type it. */
#pragma once

#include "io/deck/reading.h"

bool deck_file_read(Source source, Arena *arena, DeckReading *reading, Error *error);

/* "-" is the standard input. */
bool deck_file_load(const char *path, const char *encoding, Arena *arena, DeckReading *reading,
                    Error *error);
