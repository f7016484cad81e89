/* A record of a log: the words that stand for one deck, whatever format they were written in. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/files/lines.h"
#include "base/limits.h"
#include "io/log/fields.h"

enum {
    MAX_ROW_NAMES = 3, /* words before the cards, like "Game 7" */
    RECORD_WORDS = MAX_CARDS + MAX_ROW_NAMES + 1,
    RECORD_BYTES = MAX_LINE_BYTES + RECORD_WORDS
};

typedef struct {
    uint64_t line;  /* where it begins */
    uint64_t times; /* that this order came up, in a counted log */
    bool is_start;  /* it is the order that the next record was shuffled from */
    int count;
    uint32_t start[RECORD_WORDS + 1]; /* of each word in `text`, and of the space after the last */
    char text[RECORD_BYTES + LINE_SLACK]; /* no word is empty, and each ends in a NUL */
} Record;

static inline const char *record_word(const Record *record, int index)
{
    return record->text + record->start[index];
}

bool record_add(Record *record, const char *word, size_t length, Error *error);

/* Fills an empty record with the runs of digits in part of a line, which has its slack after it.
 * Returns false, and leaves it empty, if they are too many. */
bool record_take_numbers(Record *record, const char *text, size_t length);

/* Whether the words from `first` on are numbers that rise by one. */
bool record_counts_up(const Record *record, int first);

/* A stream of records. Each format is a struct that begins with one. */
typedef struct Records Records;
struct Records {
    /* Sets *record to the next one, which lasts until the next call, or to NULL after the last. */
    bool (*next)(Records *records, const Record **record, Error *error);
    void (*release)(Records *records); /* optional: what it holds, besides itself */
    Lines *lines;                      /* stay the caller's */
    const char *name;                  /* of the file */
    uint64_t skipped;                  /* entries without the field that was asked for */
    LogFields *fields; /* the caller's; a format that has found the decks' field empties them */
};

void records_free(Records *records);
