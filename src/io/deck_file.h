/* Reading a deck list, as players' tools and spreadsheets save it or as people type it. */
#pragma once

#include "base/lines.h"
#include "base/text.h"
#include "io/notes.h"
#include "shuffle/deck_list.h"

enum { MAX_DECK_LINES = 5000 }; /* not counting blank lines and comments */

/* A line that was left out. */
typedef struct {
    int line;
    int cards;          /* 0 for a title or the like */
    const char *reason; /* "sideboard", "commander", ... */
} Skipped;

typedef struct {
    DeckList *list; /* belongs to the pool */
    Encoding encoding;
    Notes notes;
    int skips;
    Skipped skipped[MAX_DECK_LINES]; /* by line */
} DeckReading;

bool deck_file_read(Source source, DeckPool *pool, DeckReading *reading, Error *error);

/* "-" is the standard input. */
bool deck_file_load(const char *path, const char *encoding, DeckPool *pool, DeckReading *reading,
                    Error *error);

/* "40 cards, 5 names; left out 2 sideboard cards" */
void deck_file_tell(Writer *writer, const DeckReading *reading);
