/* The stages that strip and join a log's records until each is one deck or hand. */
#pragma once

#include "io/log/layout/opening.h"

/* Puts the names of the deck list together again, where commas or spaces parted them. */
void layout_rejoin_names(LogFile *file);

/* Drops the titles and the words beside the cards, and takes the counts. rules.c decides which. */
bool layout_keep_cards(LogFile *file, Error *error);

/* Joins records that belong to one deck: single cards, or the hands of one deal. Returns the
 * opening of the decks, or NULL on an error. */
const Opening *layout_join_decks(LogFile *file, Error *error);

/* Learns the file's labels and how many cards a line shows, unless an earlier file told. */
bool layout_find_deck(const Opening *opening, Error *error);

/* Fails if the text that was left out seems to hold cards. */
bool layout_check_left_out(const Opening *opening, Error *error);

/* Asks about hands that were all sorted, unless the options account for them. */
bool layout_check_order(const Opening *opening, Error *error);
