/* What the readers of each form of deck list share. */
#pragma once

#include "io/deck/heading.h"
#include "io/deck_file.h"

typedef struct {
    char *text;
    int number;
    bool after_blank;
} DeckSourceLine;

/* A file's lines, less the blank ones and plain comments, and what is being made of them. */
typedef struct {
    const char *name;
    DeckSourceLine *lines;
    int count;
    DeckReading *reading;
    Error *error;
} DeckSource;

bool deck_keep(DeckSource *source, int line, const char *name, int copies);
void deck_skip(DeckSource *source, int line, const char *reason, int cards);

/* Adds the place to the error that has been set, and returns false. */
bool deck_fail_at(DeckSource *source, int line);

/* Reads the lines as a spreadsheet, if they are one; *is_table says whether. */
bool deck_table_read(DeckSource *source, bool *is_table);

bool deck_text_read(DeckSource *source);
