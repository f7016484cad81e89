/* Pairs that share a card are not independent, so Pearson's sum is split in two: the part that is
 * the same for a gap and its reverse, and the part that changes sign. Over all pairs, the first
 * varies (n-1)/(n-3) times as much as it would if the pairs were independent, in as many times
 * fewer directions, and the second n/(n-2) times. Scaled so, each follows the chi-square law. */
#include "stats/bias/gaps.h"

#include <math.h>

typedef struct {
    double even, odd;
} GapSums;

/* Adds one row, in which each gap expects the same count. */
static void add_row(GapSums *sums, const uint64_t *row, int cards, double expected)
{
    for (int gap = 1; 2 * gap <= cards; gap++) {
        const double forward = (double)row[gap - 1];
        const double backward = (double)row[cards - gap - 1];
        const double even = (forward + backward) / 2 - expected;
        const double odd = (forward - backward) / 2;
        sums->even += (2 * gap < cards ? 2 : 1) * even * even / expected;
        sums->odd += 2 * odd * odd / expected;
    }
}

/* A row that sums all the pairs of one distance has every card in it alike. That takes away the
 * excess of its even part, and no direction is lost. */
static ChiSquare test_of(GapSums sums, int rows, bool summed, const Tally *tally)
{
    const int cards = tally->shape.cards;
    const double n = cards;
    const int even_gaps = cards / 2 - 1;
    const int odd_gaps = (cards - 1) / 2;
    const double even_scale = summed ? 1 : (n - 3) / (n - 1);
    const double odd_scale = (n - 2) / n;
    const double df = rows * (even_gaps * even_scale + odd_gaps * (summed ? 1 : odd_scale));
    return chi_square_of(sums.even * even_scale + sums.odd * odd_scale, round(df),
                         gaps_decks(tally) >= chi_square_trials_needed(cards));
}

double gaps_decks(const Tally *tally)
{
    uint64_t pairs = 0;
    for (int gap = 1; gap < tally->shape.cards; gap++)
        pairs += tally_part(tally, PART_GAPS)[gap - 1];
    return (double)pairs / tally->shape.gaps.row_pairs;
}

ChiSquare gaps_test(const Tally *tally)
{
    const int cards = tally->shape.cards;
    const GapLayout *layout = &tally->shape.gaps;
    const double expected = gaps_decks(tally) * layout->row_pairs / (cards - 1);
    GapSums sums = {0};
    for (ptrdiff_t row = 0; row < gap_layout_rows(layout); row++)
        add_row(&sums, tally_part(tally, PART_GAPS) + row * (cards - 1), cards, expected);
    return test_of(sums, gap_layout_rows(layout), layout->row_pairs > 1, tally);
}

ChiSquare gaps_test_of_successors(const Tally *tally)
{
    const int cards = tally->shape.cards;
    const GapLayout *layout = &tally->shape.gaps;
    const int pairs = MIN(cards, layout->pairs);
    uint64_t row[MAX_CARDS] = {0};
    for (int cell = 0; cell < pairs / layout->row_pairs * (cards - 1); cell++)
        row[cell % (cards - 1)] += tally_part(tally, PART_GAPS)[cell];
    GapSums sums = {0};
    add_row(&sums, row, cards, gaps_decks(tally) * pairs / (cards - 1));
    return test_of(sums, 1, true, tally);
}
