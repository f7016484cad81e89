/* A log of playing cards does not say in which order the program made its deck, and a bug shows
 * only against that order. This tries the usual ones. */
#pragma once

#include "stats/bugs/bug.h"

/* Finds the usual order in which the positions are most like those of a known bug, and lists the
 * cards in it. `copy` gets the tally with the cards of its positions and neighbours numbered so.
 * Returns false if the labels are not playing cards, or the user gave their order. */
bool start_order_guess(const Tally *tally, uint8_t start[MAX_PLAYING_CARDS], Tally *copy);
