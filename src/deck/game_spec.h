/* What a player says about their game, as they wrote it: groups of cards, the starting order and
 * questions. It is a plain value, whose texts belong to a pool. game.h works out what it means. */
#pragma once

#include "deck/deck_list.h"

enum { MAX_OWN_GROUPS = 32, MAX_QUESTIONS = 8, MAX_WISH_BYTES = 32768 };

/* In the order in which they are worked out. */
typedef enum { WISH_GROUP, WISH_START, WISH_ASK, WISH_KINDS } WishKind;

typedef struct {
    WishKind kind;
    const char *text;
} Wish;

typedef struct {
    int count;
    Wish items[MAX_OWN_GROUPS + 1 + MAX_QUESTIONS];
} Wishes;

/* As in options and presets. */
const char *wish_key(WishKind kind);

/* A starting order replaces the one before, and a group any of its name. */
bool wishes_add(Wishes *wishes, WishKind kind, const char *text, DeckPool *pool, Error *error);
/* The index of the wish of that kind and number, from 0; or -1. */
int wishes_find(const Wishes *wishes, WishKind kind, int number);
/* The index of the group with this name, or -1. */
int wishes_find_group(const Wishes *wishes, const char *name);
void wishes_remove(Wishes *wishes, int index);
bool wishes_differ(const Wishes *a, const Wishes *b);

/* What stands before the '=' of a group. */
Label wish_group_name(const char *text);
