/* The exact law of a sequence on a few cards, found without the product's moves: each move is
 * written again, card by card, from its definition, and every way that it can go is enumerated. */
#pragma once

#include "shuffle/sequence.h"

enum { EXACT_CARDS = 7, EXACT_ORDERS = 5040 };

typedef struct {
    int cards;
    int orders;
    double chance[EXACT_ORDERS]; /* by rank */
} ExactLaw;

/* Orders are ranked as in a dictionary. */
int order_rank(const uint16_t *order, int cards);
void order_of_rank(int rank, int cards, uint16_t *order);

void exact_law(ExactLaw *law, const Sequence *sequence, int cards);

/* Repeats a unit until it is within `goal` of fair, or 30 times, and returns the distance reached.
 */
double exact_repeat_until(const Sequence *unit, int cards, double goal, Sequence *repeated);

/* Total variation from fair: of the whole order, and of which cards are among the top `hand`. */
double exact_distance(const ExactLaw *law);
double exact_hand_distance(const ExactLaw *law, int hand);
