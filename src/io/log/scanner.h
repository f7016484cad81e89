/* Splitting a log into records of words: a line, or a bracketed list that may wrap over lines.
 * It knows how programs print lists, and nothing about cards. */
#pragma once

#include "base/bounds.h"
#include "base/lines.h"

enum {
    MAX_ROW_NAMES = 3, /* words before the cards, like "Game 7" */
    RECORD_WORDS = MAX_CARDS + MAX_ROW_NAMES + 1,
    RECORD_BYTES = MAX_LINE_BYTES + RECORD_WORDS
};

typedef struct {
    uint64_t line; /* where it begins */
    int count;
    uint32_t start[RECORD_WORDS + 1]; /* of each word in `text`, and of the space after the last */
    char text[RECORD_BYTES + LINE_SLACK]; /* no word is empty, and each ends in a NUL */
} Record;

static inline const char *record_word(const Record *record, int index)
{
    return record->text + record->start[index];
}

static inline size_t record_word_length(const Record *record, int index)
{
    return record->start[index + 1] - record->start[index] - 1;
}

typedef struct Scanner Scanner;

/* The lines stay the caller's. */
Scanner *scanner_create(Lines *lines, const char *name, Error *error);
void scanner_free(Scanner *scanner);

/* Sets *record to the next one, which lasts until the next call, or to NULL after the last. */
bool scanner_next(Scanner *scanner, const Record **record, Error *error);
