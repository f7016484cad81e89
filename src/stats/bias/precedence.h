/* Tests whether each of two cards comes first as often as the other, and whether each of two places
 * holds the lower card as often. Riffles leave the first kind of trace and scatters the second.
 *
 * The gaps of a large deck miss the first if the cards are numbered in some other order, and the
 * second if the places are rearranged last. This test misses neither. */
#pragma once

#include "stats/bias/chi_square.h"

/* The decks that were counted for it. */
double precedence_decks(const Tally *tally);

/* The surer of the two tests, with its p doubled. */
ChiSquare precedence_test(const Tally *tally);
