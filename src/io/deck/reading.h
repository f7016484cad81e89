/* What has been made of a deck list: its cards, what was left out, and what was doubtful. */
#pragma once

#include "base/files/lines.h"
#include "base/text/text.h"
#include "deck/deck_list.h"
#include "io/notes.h"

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

/* "40 cards, 5 names; left out 2 sideboard cards" */
void describe_deck_reading(Writer *writer, const DeckReading *reading);

/* Notes a single first card on top of 99 or 50, which may be a commander or a leader. */
void deck_reading_doubt_leader(DeckReading *reading);
