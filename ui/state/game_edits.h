/* Edits to the player's game: its groups, its starting order and its questions. Each can be undone,
 * and an error leaves all as it was. */
#pragma once

#include "ui/lab.h"

/* Takes the place of wish number `replaced`, unless that is -1. A NULL text only removes it. */
bool game_edit_item(Lab *lab, int replaced, SpecKind kind, const char *text, Error *error);

/* The group of this name in the game on the screen, or -1. */
int game_edit_find_group(const Lab *lab, const char *group);
bool game_edit_is_member(const Lab *lab, int group, int name);
/* Puts a name of the deck list in a group, or takes it out. The group need not exist yet. */
bool game_edit_tick(Lab *lab, const char *group, int name, Error *error);
bool game_edit_delete_group(Lab *lab, const char *group, Error *error);
bool game_edit_leave_out(Lab *lab, int name, Error *error);

/* As the user would write it. */
const char *game_edit_start(const Lab *lab);
/* Goes on to the next of the starting orders that go by this group. */
bool game_edit_next_start(Lab *lab, const char *group, Error *error);
