/* Completing a deck of which an audit saw only a part.
 *
 * Fair random numbers decide what the log leaves open: which copy of a name each card is, where the
 * unseen cards lie, and the order of a hand that was sorted. A fair shuffle thus gives fair whole
 * decks, and an unfair one stays as far from fair as it was, so every test of whole decks holds. */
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

/* Writes a whole deck to `order`. `names` are those of its top `seen` cards, with no more copies of
 * a name than the deck holds. */
void complete_deck(Completer *completer, const uint16_t *names, int seen, bool unordered,
                   uint16_t *order);
