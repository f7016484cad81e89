/* A record of a log: the words that stand for one deck, whatever format they were written in. */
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

/* A reader of one format. The lines stay the caller's, and the state is released with free(). */
typedef struct {
    void *(*open)(Lines *lines, const char *name);
    /* Sets *record to the next one, which lasts until the next call, or to NULL after the last. */
    bool (*next)(void *state, const Record **record, Error *error);
} RecordFormat;

extern const RecordFormat format_words;
