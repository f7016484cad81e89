/* Tests whether each pair of cards lies at every gap equally often (see count/gap_layout.h).
 * Neither a cut nor the order in which the cards are numbered hides anything from it. */
#pragma once

#include "stats/bias/chi_square.h"

/* The decks whose gaps were counted. */
double gaps_decks(const Tally *tally);

/* Over every row of the table. */
ChiSquare gaps_test(const Tally *tally);

/* Over the sum of the pairs that began side by side. It sees less, with far less noise. */
ChiSquare gaps_test_of_successors(const Tally *tally);
