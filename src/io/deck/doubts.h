/* Settles what is unclear in a deck list: by the size of the deck, by the cards that the user
 * leaves out, or line by line. Where none of those does, it words the question. */
#pragma once

#include "io/deck/reading.h"

/* Leaves out one copy of a card, or whole lines if `what` is like "line 3" or "lines 8-13". */
bool deck_leave_out(DeckReading *reading, const char *what, Error *error);

/* Decides how each line is taken. `cards` is the size of the deck, or 0 if nobody gave it.
 *
 * If the list can be read in several ways, and the size does not choose one, it fails with the
 * question for a command's user. The lines are then taken in the usual way, and reading->doubts
 * has the rules to ask about. */
bool deck_settle(DeckReading *reading, int cards, Error *error);

/* After a failed deck_settle(): the rule by which a line is in doubt, or NULL. */
const DeckRule *deck_line_doubt(const DeckReading *reading, const DeckLine *line);

/* Takes a doubtful line in the next of the ways that it can be taken. */
void deck_line_turn(const DeckReading *reading, DeckLine *line);
