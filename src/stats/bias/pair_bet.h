/* A bet on pairs of cards that is learnt from most decks of a log, and tried on the rest.
 *
 * The other tests need the cards or the places to be in their usual order. This one needs neither.
 * What is left of an old order is one pattern of places, shown by some pairs of cards. So the table
 * of counts, by pair of cards and pair of places, has one large singular value, and its two vectors
 * are the bet. */
#pragma once

#include "base/progress.h"
#include "stats/bias/chi_square.h"
#include "stats/distance/signal.h"

/* The table grows as the fourth power of the cards. */
enum { MAX_BET_CARDS = 128 };

typedef struct PairBet PairBet;

typedef struct {
    ChiSquare test; /* of the winnings */
    Signal signal;  /* the part of the bias that the bet has found */
} BetOutcome;

/* It keeps the first decks, or a random sample if they `may_be_sorted`. Release it with free(). */
PairBet *pair_bet_create(int cards, double tolerance, bool may_be_sorted);

/* The decks from which it finds a bias of about one and a half times the tolerance. */
int pair_bet_decks_needed(const PairBet *bet);

void pair_bet_add(PairBet *bet, const uint16_t *order);

/* Learns the bet and tries it. The decks must be independent of each other. It cannot be cancelled,
 * since a verdict waits for it. */
BetOutcome pair_bet_test(PairBet *bet, const Progress *progress);
