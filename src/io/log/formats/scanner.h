/* Cuts a line of a log into the words of a record, by its separators, quotes and brackets. words.c
 * gives it the lines. */
#pragma once

#include "io/log/log_file.h"

enum { MAX_NESTING = 16 };

typedef enum { WORD, SPACE, SEPARATOR, QUOTE, OPENER, CLOSER, LINE_END } Class;

typedef struct {
    Records records;
    uint64_t line;
    char text[MAX_LINE_BYTES + 1 + LINE_SLACK]; /* for words_of_text, a copy of the text */
    Error *error;
    Lines *lines;   /* NULL for words_of_text */
    bool has_pairs; /* braces hold orders with their counts, and no lists */
    bool has_stops; /* the lines are sentences, so a full stop at the end is no part of a card */
    const char *prefix; /* the start of the line, or the end of the record before */
    char *at;           /* in the current line; NULL between lines */
    char open[MAX_NESTING];
    int depth;
    int lists;       /* of the open brackets, those that are not calls */
    bool after_list; /* a list has closed, so what trails it, like "dtype=int8", is not a deck */
    bool complete;
    Record record;
    Class gap;                 /* the strongest thing since the last word */
    bool spaced[RECORD_WORDS]; /* only spaces come before the word */
} Scanner;

/* Scans on from `at`, until the record is complete or the line ends. */
bool scanner_scan(Scanner *scanner);

/* Begins a new record. What the line has held so far is outside the deck. */
void scanner_clear(Scanner *scanner);

/* Puts the record's line before the message in `error`. Both return false. */
bool scanner_fail(Scanner *scanner);
bool scanner_fail_unclosed(Scanner *scanner); /* sets the message too */
