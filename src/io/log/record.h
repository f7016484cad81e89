/* A record of a log: the words that stand for one deck, whatever format they were written in. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/files/lines.h"
#include "base/limits.h"

enum {
    MAX_MARGIN = 8, /* words at either end of a line that are no cards, like "Game 7" */
    RECORD_WORDS = MAX_CARDS + 2 * MAX_MARGIN,
    RECORD_BYTES = MAX_LINE_BYTES + RECORD_WORDS
};

/* What a format found outside the deck's brackets, cell or field. Each text may be empty. */
typedef struct {
    char before[24], after[24]; /* numbers that may be counts */
    char label[64];             /* the word that introduces the deck, like "Shuffled" */
} Outside;

typedef struct {
    uint64_t line;  /* where it begins */
    uint64_t times; /* that this order came up, in a counted log */
    bool is_start;  /* it is the order that the next record was shuffled from */
    bool enclosed;  /* brackets or a pattern show that its words belong together */
    bool separated; /* commas or the like part its words */
    Outside outside;
    int count;
    uint32_t start[RECORD_WORDS + 1]; /* of each word in `text`, and of the space after the last */
    char text[RECORD_BYTES + LINE_SLACK]; /* no word is empty, and each ends in a NUL */
} Record;

static inline const char *record_word(const Record *record, int index)
{
    return record->text + record->start[index];
}

/* Makes a record empty and new. */
static inline void record_begin(Record *record, uint64_t line)
{
    record->line = line;
    record->count = 0;
    record->start[0] = 0;
    record->is_start = record->enclosed = record->separated = false;
    record->outside.before[0] = record->outside.after[0] = record->outside.label[0] = '\0';
}

/* Makes a record like another, but with no words. */
void record_begin_like(Record *record, const Record *other);

/* A copy with no room for more words. Release it with free(). */
Record *record_copy(const Record *record);

bool record_equals(const Record *a, const Record *b);

bool record_add(Record *record, const char *word, size_t length, Error *error);

/* Fills an empty record with the runs of digits in part of a line, which has its slack after it.
 * Returns false, and leaves it empty, if they are too many. */
bool record_take_numbers(Record *record, const char *text, size_t length);

/* In a record with commas, joins each word that is `spaced` from the one before to that one. */
void record_join_spaced(Record *record, const bool *spaced);
