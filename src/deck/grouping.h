/* Parsing the texts of --group, --start, --known and --alike into a game. */
#pragma once

#include "deck/game.h"

/* Sets out the cards as they are listed, in the list's own groups. */
void grouping_begin(Game *game);
/* "lands=Mountain + Island", or without a list "lands=24" for the next cards from the top. */
bool grouping_add(Game *game, const char *text, Error *error);
/* "list", "woven lands", "top lands" or "bottom lands". It numbers the cards anew. */
bool grouping_start(Game *game, const char *text, Error *error);
/* "top 7" or "bottom 15". */
bool grouping_know(Game *game, const char *text, Error *error);
/* "names", or a group. Call it once the cards are in their starting order. */
bool grouping_liken(Game *game, const char *text, Arena *arena, Error *error);
