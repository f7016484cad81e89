/* The labels that a log gives its cards. 7, 07 and 7.0 are one label, and so are two spellings of a
 * name. */
#pragma once

#include "io/log/record.h"

enum { LABEL_SLOTS = 8192, SLOTS_A_CARD = 16, LABEL_BYTES = 2 * RECORD_BYTES };

typedef struct {
    int count;
    bool numeric;
    const char *label[MAX_CARDS]; /* by card */
    uint64_t key[MAX_CARDS];      /* a hash of the name_key of each */

    /* A hash table of every spelling seen, so that each is worked out only once. */
    struct {
        uint64_t hash;
        const char *text;
        int card;
    } slots[LABEL_SLOTS];
    size_t slot_count; /* a small deck uses few, so that they stay in the cache */
    size_t filled;
    size_t used;
    char text[LABEL_BYTES];
} Roster;

/* Takes the words of a record from `first` on as the cards, in their order or else sorted: by
 * value if all are numbers or all like "c7", and otherwise by their bytes. Fails if one repeats. */
bool roster_take(Roster *roster, const Record *record, int first, bool sort, Error *error);

bool roster_is_number(const char *word);

/* The card with this label, or -1. */
int roster_find(Roster *roster, const char *word);

/* Reads a record's words from `first` on as one deck. The error names the card at fault. */
bool roster_read_deck(Roster *roster, const Record *record, int first, uint16_t *order,
                      Error *error);
