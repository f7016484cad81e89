/* The stages that strip and join a log's records until each is one deck or hand. Each stage wraps
 * *records and puts itself in their place, even if it fails. */
#pragma once

#include "io/log/layout/opening.h"

/* Puts the names of the deck list together again, where commas or spaces parted them. */
void layout_rejoin_names(Records **records);

/* Drops the titles and the words beside the cards, and takes the counts. rules.h decides which. */
bool layout_keep_cards(Records **records, Error *error);

/* Joins records that belong to one deck: single cards, or the hands of one deal. *records must be
 * an opening, and is one afterwards too. */
bool layout_join_decks(Records **records, Error *error);

/* Learns the file's labels and how many cards a line shows, unless an earlier file told. */
bool layout_find_deck(const Opening *opening, Error *error);

/* Asks about hands that were all sorted, unless the options account for them. */
bool layout_check_order(const Opening *opening, Error *error);
