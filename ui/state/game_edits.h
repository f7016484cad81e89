/* Edits to the player's game: its groups, its starting order and its questions. Each can be undone,
 * and an error leaves all as it was. */
#pragma once

#include "ui/lab.h"

/* Adds an item to the GameSpec, in place of number `replaced` unless that is -1. With a NULL text
 * it only removes that item. */
bool game_edit_item(Lab *lab, int replaced, SpecKind kind, const char *text, Error *error);

/* The group of this name in the game on the screen, or -1. */
int game_edit_find_group(const Lab *lab, const char *group);
bool game_edit_is_member(const Lab *lab, int group, int name);
/* Puts a name of the deck list in a group, or takes it out. The group need not exist yet. */
bool game_edit_tick(Lab *lab, const char *group, int name, Error *error);
bool game_edit_delete_group(Lab *lab, const char *group, Error *error);
/* Takes one copy of a name out of the deck list. */
bool game_edit_leave_out(Lab *lab, int name, Error *error);

/* The starting order, as the user would write it. */
const char *game_edit_start(const Lab *lab);
/* Cycles the starting order: this group woven, on top, on the bottom, and then as listed. */
bool game_edit_next_start(Lab *lab, const char *group, Error *error);
