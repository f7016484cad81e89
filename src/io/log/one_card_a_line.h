/* Logs with one card on each line. */
#pragma once

#include "io/log/opening.h"

/* Whether the opening has one card a record. `list` may be NULL. */
bool opening_is_single_cards(const Opening *opening, const DeckList *list);

/* Gives decks of `cards`, or for 0 one deck of all: first from the opening, and then from `rest`,
 * which it takes over. `ended` says that there is no more. */
Records *records_of_one_card_a_line(const Opening *opening, Records *rest, bool ended, int cards,
                                    const DeckList *list);
