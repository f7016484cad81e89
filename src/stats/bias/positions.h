/* The chi-square test of where cards end. It uses only the names and places that a log showed,
 * since the random cards that complete a deck would dilute it. */
#pragma once

#include "stats/bias/chi_square.h"

/* Tests against `chances`, indexed [card × n + position], or against a fair deck if that is NULL.
 * The value is infinite if a card ended where its chance is 0. */
ChiSquare positions_test(const Tally *tally, const double *chances);
