/* A deck whose cards have names, in starting order.
 *
 * Lists belong to a pool and last as long as it does. So settings and results can point at one
 * and still be plain values, shared freely between threads once the list is built. */
#pragma once

#include <stdint.h>

#include "base/bounds.h"
#include "base/error.h"

typedef struct DeckList {
    int cards;
    int names;
    uint16_t name_of[MAX_CARDS]; /* by card */
    uint16_t copies[MAX_CARDS];  /* by name */
    char *name[MAX_CARDS];       /* clean UTF-8, in order of first appearance */
    struct DeckList *older;
} DeckList;

typedef struct {
    DeckList *newest;
} DeckPool;

DeckList *deck_pool_add(DeckPool *pool, Error *error);
void deck_pool_release(DeckPool *pool);

/* Puts copies of a card at the bottom. Names that differ only in letter case are one name. */
bool deck_list_add(DeckList *list, const char *name, int copies, Error *error);
