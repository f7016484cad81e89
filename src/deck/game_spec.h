/* A player's groups, starting order and questions, as the text of their options. It is a plain
 * value, whose texts belong to an arena. settings_settle() parses it into a Game. */
#pragma once

#include "deck/deck_list.h"

enum { MAX_OWN_GROUPS = 32, MAX_QUESTIONS = 8, MAX_SPEC_BYTES = 32768 };

/* The kinds of item, in the order in which they are parsed. */
typedef enum { SPEC_GROUP, SPEC_START, SPEC_KNOWN, SPEC_ALIKE, SPEC_ASK, SPEC_KINDS } SpecKind;

typedef struct {
    SpecKind kind;
    const char *text;
} SpecItem;

typedef struct {
    int count;
    SpecItem items[MAX_OWN_GROUPS + 3 + MAX_QUESTIONS];
} GameSpec;

/* The name of a kind in options and presets. */
const char *spec_key(SpecKind kind);

/* Adds an item. A starting order replaces the one before, and a group replaces one of the same
 * name. */
bool game_spec_add(GameSpec *game_spec, SpecKind kind, const char *text, Arena *arena,
                   Error *error);
/* The index of item `number` of a kind, counting from 0; or -1. */
int game_spec_find(const GameSpec *game_spec, SpecKind kind, int number);
/* The index of the group with this name, or -1. */
int game_spec_find_group(const GameSpec *game_spec, const char *name);
void game_spec_remove(GameSpec *game_spec, int index);
void game_spec_remove_kind(GameSpec *game_spec, SpecKind kind);
/* The text of the first item of a kind, or NULL. */
const char *game_spec_text(const GameSpec *game_spec, SpecKind kind);
bool game_spec_differ(const GameSpec *a, const GameSpec *b);

/* What stands before the '=' of a group. */
Label spec_group_name(const char *text);
