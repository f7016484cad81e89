#include "stats/count/gap_layout.h"

#include <math.h>

#include "base/limits.h"
#include "shuffle/batch.h"

enum {
    MOST_CARDS_FOR_ALL_PAIRS = 128, /* their table has a million cells */
    NEAR_DISTANCES = 32,
    PAIRS_A_DECK = 8192, /* on average */
    CLEAR_ERRORS = 8,
    LEAST_DECKS = 100000,
};

#define WIDEST_TOLERANCE 0.05 /* a wider one would leave the test of bias too few decks */

/* With T decks the chi-square distance has a standard error of sqrt(2 df) / T. */
static uint64_t batches_needed(double df, double tolerance)
{
    const double signal = 2 * M_PI * pow(fmin(tolerance, WIDEST_TOLERANCE), 2);
    const double decks = CLEAR_ERRORS * sqrt(2 * df) / signal;
    return (uint64_t)ceil(CLAMP(decks, LEAST_DECKS, (double)MAX_TRIALS) / BATCH_DECKS);
}

GapLayout gap_layout(int cards, double tolerance, bool may_be_sorted)
{
    const bool all = cards <= MOST_CARDS_FOR_ALL_PAIRS;
    GapLayout layout = {.pairs = all ? cards * (cards - 1) / 2 : NEAR_DISTANCES * cards,
                        .row_pairs = all ? 1 : cards,
                        .every = 1,
                        .end = MAX_TRIALS,
                        .precedence_end = MAX_TRIALS};
    if (may_be_sorted)
        return layout;
    layout.every = DIVIDE_UP(layout.pairs, PAIRS_A_DECK);
    layout.end =
        (uint64_t)layout.every * batches_needed(gap_layout_rows(&layout) * cards, tolerance);
    layout.precedence_end = (uint64_t)layout.every * batches_needed(cards * cards / 2.0, tolerance);
    return layout;
}
