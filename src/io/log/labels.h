/* The labels that a log gives its cards. 7, 07 and 7.0 are one label, and so are two spellings of a
 * name. */
#pragma once

#include "deck/deck_list.h"
#include "io/log/label_index.h"

typedef struct {
    int cards;
    int count; /* of labels, which is less if some have copies */
    bool numeric;
    bool has_late_zero;           /* 0 was given the last number, see labels_take_size() */
    bool listed;                  /* they are the names of a deck list */
    uint16_t name_of[MAX_CARDS];  /* by card */
    uint16_t copies[MAX_CARDS];   /* by name */
    const char *label[MAX_CARDS]; /* likewise; NULL while it is vacant */
    int vacant;                   /* names that wait for a label that has not been seen yet */
    uint64_t key[MAX_CARDS];      /* the word_hash of each */

    LabelIndex label_index;
} Labels;

/* Takes the words of a record as the cards, in their order or else sorted: by
 * value if all are numbers or all like "c7", and otherwise by their bytes. */
bool labels_take(Labels *labels, const Record *record, bool sort, Error *error);

/* The list must outlive the labels. */
void labels_take_list(Labels *labels, const DeckList *list);

/* A deck of which only the size is known, so that labels are taken as they come. Numbers run from
 * `least`, which is 0 or 1. From 1, the last card is left open to be 0 after all. */
void labels_take_size(Labels *labels, int cards, bool numbered, int least);

/* The name with this label, or -1. */
int labels_find(Labels *labels, const char *word);

/* Reads a record's words as the names of a deck's top cards, of which there must be
 * at least `least`. The error names the card at fault. */
bool labels_read(Labels *labels, const Record *record, int least, uint16_t *names, Error *error);
