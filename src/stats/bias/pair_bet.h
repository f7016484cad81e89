/* A bet on pairs of cards that is learnt from most decks of a log, and tried on the rest.
 *
 * The gaps miss a bias when the places are rearranged last, as by a Monge shuffle. This test needs
 * neither the order of the labels nor that of the places. What is left of an old order is one
 * pattern of places, shown by some pairs of cards. So the table of counts, by pair of cards and
 * pair of places, has one large singular value, and its two vectors are the bet. */
#pragma once

#include <stdint.h>

#include "stats/distance/signal.h"

/* The table grows as the fourth power of the cards, and the decks that it needs as their square. */
enum { MAX_BET_CARDS = 64, MAX_BET_DECKS = 100000 };

typedef struct {
    double log_p;  /* of winning as much on fair decks */
    Signal signal; /* the part of the bias that the bet has found */
} BetOutcome;

/* Start from {0}. */
typedef struct {
    int decks;
    int tested; /* the decks that `outcome` is for */
    BetOutcome outcome;
    uint8_t place_of[MAX_BET_CARDS][MAX_BET_DECKS]; /* by card and deck */
} PairBet;

/* Decks past the limit are not looked at. */
void pair_bet_add(PairBet *bet, const uint16_t *order, int cards);

/* Learns the bet and tries it. The decks must be independent of each other. */
BetOutcome pair_bet_test(PairBet *bet, int cards);
