/* Corrects the estimate for rare events, such as one card staying on top, by finding their part of
 * the signal.
 *
 * A bias of that kind is not bell-shaped. An event with chance p that comes twice as often as it
 * should adds p to the signal and p to the distance, where the bell shape would say 0.4 √p. */
#pragma once

#include "stats/findings_input.h"

/* Each looks through the tally for events that stand out from a signal of the size given. */
double stuck_in_order(const Tally *tally, double signal);
double stuck_in_hand(const Tally *tally, double signal);

/* The share of the decks that no fair shuffle would give, as when one is now and then not shuffled.
 * They add that share to the distance, but its square times the degrees of freedom to a signal. It
 * is 0 if they are many, or if the other decks are biased too. */
double stuck_decks(const FindingsInput *input);
