/* A hash table from every spelling seen to its card, so that each is worked out only once. */
#pragma once

#include "io/log/record.h"

enum { SPELLING_SLOTS = 8192, SPELLING_BYTES = 2 * RECORD_BYTES };

typedef struct {
    struct {
        uint64_t hash;
        const char *text;
        int card;
    } slots[SPELLING_SLOTS];
    size_t slot_count; /* a small deck uses few, so that they stay in the cache */
    size_t filled;
    size_t used;
    char text[SPELLING_BYTES];
} Spellings;

void spellings_clear(Spellings *spellings, int cards);

/* Returns the stored copy, or NULL if there is no room; one spelling for each card always fits. */
const char *spellings_add(Spellings *spellings, const char *word, int card);

/* The card, or -1. */
int spellings_find(const Spellings *spellings, const char *word);

/* The cards of a record's words from `first` on. Returns false if any word is unknown. */
bool spellings_find_all(const Spellings *spellings, const Record *record, int first,
                        uint16_t *cards);

uint64_t spelling_hash(const char *word, size_t length);
