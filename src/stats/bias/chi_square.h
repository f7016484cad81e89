/* Chi-square tests of a tally. Each is scaled so that a fair shuffle follows the chi-square law,
 * which Pearson's plain sum does not: the cells of a trial are not independent. */
#pragma once

#include "stats/count/tally.h"

typedef struct {
    double value; /* NAN when it was not measured */
    double df;
    double log_p; /* NAN while there are too few trials to trust it */
} ChiSquare;

#define CHI_SQUARE_NONE ((ChiSquare){NAN, NAN, NAN})

/* The trials from which the cells of the matrices expect 5 counts each. */
double chi_square_trials_needed(int cards);

/* `settled` says that every cell expects enough counts for p to be given. */
ChiSquare chi_square_of(double value, double df, bool settled);

/* The sum of two independent chi-squares. */
ChiSquare chi_square_add(ChiSquare a, ChiSquare b);

/* Pearson's plain sum over the position matrix. */
double chi_square_pearson(const Tally *tally);

/* Pearson's sum over a matrix to which each trial adds a permutation, scaled and tested. */
ChiSquare chi_square_of_positions(double pearson, const Tally *tally);

/* The typical relative error of a cell, which does not grow with the trials. */
double chi_square_effect(double pearson, const Tally *tally);

/* Over a table that is laid out as PART_NEIGHBOURS is. */
ChiSquare chi_square_of_adjacent(const uint64_t *cells, int cards, double decks);

ChiSquare chi_square_of_neighbours(const Tally *tally);

ChiSquare chi_square_of_parity(const Tally *tally);

/* Over every order of a deck of up to MAX_ORDERS_CARDS; CHI_SQUARE_NONE for a larger one. */
ChiSquare chi_square_of_orders(const Tally *tally);
