/* Corrects the estimate for rare events, such as one card staying on top, by finding their part of
 * the signal.
 *
 * A bias of that kind is not bell-shaped. An event with chance p that comes twice as often as it
 * should adds p to the signal and p to the distance, where the bell shape would say 0.4 √p. */
#pragma once

#include "stats/count/tally.h"

/* Each looks through the tally for events that stand out from a signal of the size given. */
double stuck_in_order(const Tally *tally, double signal);
double stuck_in_hand(const Tally *tally, double signal);
