/* What the readers of each form of deck list share. */
#pragma once

#include "io/deck/heading.h"
#include "io/deck/reading.h"

typedef struct {
    char *text;
    int number;
    bool after_blank;
} ListLine;

/* A file's lines, less the blank ones, and what is being made of them. */
typedef struct {
    const char *name;
    ListLine *lines;
    int count;
    bool groups_are_full;
    DeckReading *reading;
    Error *error;
} ListSource;

bool deck_keep(ListSource *source, int line, const char *name, int copies);
/* Puts a name that has been kept in some groups, which are parted by commas. */
void deck_tag(ListSource *source, const char *name, const char *groups);
/* Whether a line is a comment, or describes the deck; the second kind is listed as left out. */
bool deck_skip_remark(ListSource *source, const ListLine *line);
/* Drops every such line. */
void deck_drop_remarks(ListSource *source);
void deck_skip(ListSource *source, int line, const char *reason, int cards);

/* Adds the place to the error that has been set, and returns false. */
bool deck_fail_at(ListSource *source, int line);

/* Reads the lines as a spreadsheet, if they are one; *is_table says whether. */
bool deck_table_read(ListSource *source, bool *is_table);

bool deck_text_read(ListSource *source);
/* Cockatrice's .cod and MTGO's .dek. */
bool deck_xml_read(ListSource *source);
/* A ydke:// code. */
bool deck_code_read(ListSource *source);
