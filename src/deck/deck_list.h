/* A deck whose cards have names, in starting order.
 *
 * A list belongs to an arena, and is not changed once it is built. So settings and results may
 * point at it, and still be copied and shared between threads. */
#pragma once

#include <stdint.h>

#include "base/error.h"
#include "base/limits.h"
#include "base/memory.h"
#include "base/text/text.h"

enum { MAX_LIST_GROUPS = 32, MAX_GROUP_BYTES = MAX_NAME_BYTES };

/* Bit g stands for group g. */
typedef uint64_t GroupSet;

typedef struct {
    int cards;
    int names;
    uint16_t name_of[MAX_CARDS]; /* by card */
    uint16_t copies[MAX_CARDS];  /* by name */
    const char *name[MAX_CARDS]; /* clean UTF-8, in order of first appearance */
    const char *key[MAX_CARDS];  /* the name_key of each */
    int groups;                  /* that its headings and tags make */
    const char *group[MAX_LIST_GROUPS];
    GroupSet groups_of[MAX_CARDS]; /* by name */
    Arena *arena;
} DeckList;

/* An empty list that belongs to the arena. */
DeckList *deck_list_create(Arena *arena);

/* The index of a name, however it is spelt, or -1. */
int deck_list_find(const DeckList *list, const char *name);

/* Puts copies of a card at the bottom. A name keeps its first spelling. */
bool deck_list_add(DeckList *list, const char *name, int copies, Error *error);

/* Puts a name in a group. Returns false if there would be too many groups. */
bool deck_list_tag(DeckList *list, int name, const char *group);
int deck_list_group_size(const DeckList *list, int group);
/* A copy of the list with one copy of a name taken out. The error suggests the nearest name. */
const DeckList *deck_list_without(const DeckList *list, const char *name, Error *error);
