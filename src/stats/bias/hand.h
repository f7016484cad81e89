/* The opening hand: which cards are among the top few, and the clumps that players notice. */
#pragma once

#include "stats/bias/chi_square.h"
#include "stats/distance/witness.h"

/* How many cards of some kind a hand holds. */
typedef struct {
    int bins;                    /* 0 to the size of the hand */
    double counts[MAX_HAND + 1]; /* hands with exactly so many */
    double fair[MAX_HAND + 1];   /* the chance of that in a fair deck */
    double trials;
} HandOdds;

/* A figure beside its value for a fair deck. */
typedef struct {
    double found;
    double fair;
} Figure;

enum {
    NEEDS_COPIES = COVERS_HANDS | COVERS_NAMES,
    NEEDS_GROUPS = COVERS_COUNTS | COVERS_GROUPS,
    NEEDS_REVEALED = COVERS_HANDS | COVERS_REVEALED,
    NEEDS_CLUMPS = COVERS_ORDER | COVERS_NAMES
};

/* These need a tally that covers hands. */
HandOdds hand_odds_of_group(const Tally *tally, int group);
HandOdds hand_odds_of_name(const Tally *tally, int name);
HandOdds hand_odds_of_revealed(const Tally *tally);
HandOdds hand_odds_of_runs(const Tally *tally); /* pairs c, c+1 */

Figure hand_at_least(const HandOdds *odds, int cards);
Figure hand_mean(const HandOdds *odds);

/* The counts against their fair law, with rare ones pooled. */
ChiSquare hand_odds_test(const HandOdds *odds);

/* How often a card is in the hand. */
Figure hand_chance_of_card(const Tally *tally, int card);

/* Cards with the same name directly beneath, in the whole deck. Needs a deck list. */
typedef struct {
    Figure mean;
    double error; /* the standard error of the mean, for a fair deck */
    double z;     /* NAN if a fair deck always has the same number */
} Clumps;

Clumps hand_clumps(const Tally *tally);

Witnesses hand_witnesses(const Tally *tally);

/* Over single cards and pairs of cards in the hand. */
ChiSquare hand_chi_square(const Tally *tally);

/* The trials from which every count of that chi-square expects at least 5. */
double hand_trials_needed(TallyShape shape);
