/* Which lines of a deck list in plain text are cards, and which are its title and headings. */
#pragma once

#include "io/deck/line.h"
#include "io/deck/source.h"

typedef struct {
    DeckLine line;
    char *key; /* of its name */
    int number;
    bool after_blank;
    const Section *section; /* if it is a heading */
    bool ignored;           /* a title, or a line about the deck */
} Entry;

typedef struct {
    ListSource *source;
    Entry *entries;
    int count;
    int forms[COUNT_LABELLED + 1]; /* how many lines of cards have each */
} Outline;

static inline bool is_card(const Entry *entry)
{
    return !entry->section && !entry->ignored;
}

/* Marks the entries that are not cards, and counts the forms of those that are. */
void outline_find(Outline *outline);

int outline_lines_named(const Outline *outline, const Entry *entry);
