/* Figures and tests for the opening hand, and for the clumps of one name that players notice. */
#pragma once

#include "stats/bias/chi_square.h"
#include "stats/distance/witness.h"

/* A histogram of how many cards of some kind a hand holds. */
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

/* What a tally must cover for each kind of figure. */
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
HandOdds hand_odds_of_runs(const Tally *tally); /* pairs of cards that began side by side */

Figure hand_at_least(const HandOdds *odds, int cards);
Figure hand_mean(const HandOdds *odds);

/* Tests the histogram against its fair law. Rare counts share a bin. */
ChiSquare hand_odds_test(const HandOdds *odds);

/* How often a card is in the hand. */
Figure hand_chance_of_card(const Tally *tally, int card);

/* The hands that held both of two cards. */
double hand_count_of_pair(const Tally *tally, int a, int b);

/* Cards with the same name directly beneath, in the whole deck. Needs a deck list. */
typedef struct {
    Figure mean;
    double error; /* the standard error of the mean, for a fair deck */
    double z;     /* NAN if a fair deck always has the same number */
} Clumps;

Clumps hand_clumps(const Tally *tally);

/* Tests the hand's counts of each group and name, and gives the least p times their number. A
 * "smoothed" hand has the right mean and too few extremes, which no test of positions sees. */
ChiSquare hand_counts_test(const Tally *tally);

/* The best witness among the hand's histograms. */
Witnesses hand_witnesses(const Tally *tally);

/* Tests how often each card, and each pair of cards, is in the hand. */
ChiSquare hand_chi_square(const Tally *tally);

/* The trials from which every count of that chi-square expects at least 5. */
double hand_trials_needed(TallyShape shape);
