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
    char *key[MAX_CARDS];        /* the name_key of each */
    struct DeckList *older;
} DeckList;

typedef struct {
    DeckList *newest;
} DeckPool;

DeckList *deck_pool_add(DeckPool *pool);
void deck_pool_release(DeckPool *pool);

/* The index of a name, however it is spelt, or -1. */
int deck_list_find(const DeckList *list, const char *name);

/* Puts copies of a card at the bottom. A name keeps its first spelling. */
bool deck_list_add(DeckList *list, const char *name, int copies, Error *error);
