/* Two tests for what the gaps miss: a rearrangement of the places after the shuffle, and in a large
 * deck, labels in some other order. They share a sample of the decks. */
#pragma once

#include "stats/bias/chi_square.h"

/* The decks of the sample. */
double precedence_decks(const Tally *tally);

/* Whether each of two cards comes first equally often, which finds riffles under any labels; and
 * whether each of two places holds the lower card equally often, which finds scatters in any
 * places. It gives the surer of the two, with its p doubled. */
ChiSquare precedence_test(const Tally *tally);

/* Whether a card and the one that began beneath it end at every two places equally often. That
 * finds riffles in any places. */
ChiSquare successors_test(const Tally *tally);
