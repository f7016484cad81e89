/* What the readers of each form of deck list share. */
#pragma once

#include "io/deck/heading.h"
#include "io/deck/reading.h"

typedef struct {
    char *text;
    int number;
    bool after_blank;
} ListLine;

/* A file's lines, less the blank ones and plain comments, and what is being made of them. */
typedef struct {
    const char *name;
    ListLine *lines;
    int count;
    DeckReading *reading;
    Error *error;
} ListSource;

bool deck_keep(ListSource *source, int line, const char *name, int copies);
void deck_skip(ListSource *source, int line, const char *reason, int cards);

/* Adds the place to the error that has been set, and returns false. */
bool deck_fail_at(ListSource *source, int line);

/* Reads the lines as a spreadsheet, if they are one; *is_table says whether. */
bool deck_table_read(ListSource *source, bool *is_table);

bool deck_text_read(ListSource *source);
