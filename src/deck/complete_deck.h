/* Turning what was seen of a deck into a whole deck of distinct cards.
 *
 * Fair random numbers decide all that the sighting leaves open: which copy of a name each card is,
 * where the unseen cards lie, and the order of a hand that was sorted. So a fair sighting becomes a
 * fair deck, any other stays as far from fair as it was, and every test of whole decks holds. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/limits.h"
#include "base/rng.h"

typedef struct {
    Rng rng;
    int cards, names;
    uint16_t by_name[MAX_CARDS];   /* the cards, with each name's copies together */
    uint16_t first[MAX_CARDS + 1]; /* of each name, in `by_name` */
} Completer;

/* The seed is fixed, so that a log always gives the same figures. */
void completer_init(Completer *completer, const uint16_t *name_of, int cards);

/* `names` are those of the top cards, with no more of any than the deck holds. */
void complete_deck(Completer *completer, const uint16_t *names, int seen, bool unordered,
                   uint16_t *order);
