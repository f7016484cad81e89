/* A hash table from each spelling of a label to its card. Every word of a log is looked up here. */
#pragma once

#include "io/log/record.h"

enum { LABEL_INDEX_SLOTS = 8192, LABEL_INDEX_BYTES = 2 * RECORD_BYTES };

typedef struct {
    struct {
        uint64_t word; /* a short one itself, or 0 */
        uint32_t text; /* where it is stored, or 0 in an empty slot */
        int card;
    } slots[LABEL_INDEX_SLOTS];
    int slot_bits; /* a small deck uses few slots, which are quick to clear */
    size_t filled;
    size_t used;
    char text[LABEL_INDEX_BYTES];
} LabelIndex;

void label_index_clear(LabelIndex *label_index, int cards);

/* Returns the stored copy, or NULL if there is no room; one spelling for each card always fits. */
const char *label_index_add(LabelIndex *label_index, const char *word, int card);

/* The card, or -1. */
int label_index_find(const LabelIndex *label_index, const char *word);

/* The cards of a record's words. Returns false if any word is unknown. */
bool label_index_find_all(const LabelIndex *label_index, const Record *record, uint16_t *cards);
