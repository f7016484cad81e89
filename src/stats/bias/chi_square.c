#include "stats/bias/chi_square.h"

#include "stats/fair/tails.h"

double chi_square_trials_needed(int cards)
{
    return 5.0 * cards;
}

static bool is_settled(const Tally *tally)
{
    return (double)tally->trials >= chi_square_trials_needed(tally->shape.cards);
}

ChiSquare chi_square_of(double value, double df, bool settled)
{
    if (!settled)
        return (ChiSquare){value, df, NAN};
    return (ChiSquare){value, df, df > 0 ? tail_chi_square(value, df) : 0};
}

ChiSquare chi_square_add(ChiSquare a, ChiSquare b)
{
    return chi_square_of(a.value + b.value, a.df + b.df, !isnan(a.log_p) && !isnan(b.log_p));
}

double chi_square_pearson(const Tally *tally)
{
    const int n = tally->shape.cards;
    const double expected = (double)tally->trials / n;
    double sum = 0;
    for (int position = 0; position < n; position++) {
        for (int card = 0; card < n; card++) {
            double excess = tally_position(tally, card, position) - expected;
            sum += excess * excess;
        }
    }
    return sum / expected;
}

ChiSquare chi_square_of_positions(double pearson, const Tally *tally)
{
    const double n = tally->shape.cards;
    return chi_square_of(pearson * (n - 1) / n, (n - 1) * (n - 1), is_settled(tally));
}

double chi_square_effect(double pearson, const Tally *tally)
{
    const double n = tally->shape.cards;
    if (tally->trials < 2 || isnan(pearson))
        return NAN;
    return sqrt(fmax(0, (pearson - n * (n - 1)) / (n * (double)(tally->trials - 1))));
}

/* "b follows a" and "a follows b" exclude each other, so their sum and their difference vary by
 * different amounts and are weighted apart. */
ChiSquare chi_square_of_adjacent(const uint64_t *cells, int cards, double decks)
{
    const double n = cards;
    const double expected = decks / n;
    double sum = 0;
    for (int a = 0; a <= cards; a++) {
        for (int b = 0; b < a; b++) {
            double forward = (double)cells[a * (cards + 1) + b];
            double backward = (double)cells[b * (cards + 1) + a];
            double even = (forward + backward) / 2 - expected;
            double odd = (forward - backward) / 2;
            sum += 2 * (even * even + (n - 1) / (n + 1) * odd * odd);
        }
    }
    return chi_square_of(sum / expected, n * n - n - 1, decks >= chi_square_trials_needed(cards));
}

ChiSquare chi_square_of_neighbours(const Tally *tally)
{
    return chi_square_of_adjacent(tally_part(tally, PART_NEIGHBOURS), tally->shape.cards,
                                  (double)tally->trials);
}

/* The normal tail is the heavier one, so it is safe from the first few trials. */
ChiSquare chi_square_of_parity(const Tally *tally)
{
    const double trials = (double)tally->trials;
    const double excess = 2 * tally_even_orders(tally) - trials;
    return chi_square_of(excess * excess / trials, 1, trials >= 10);
}

ChiSquare chi_square_of_orders(const Tally *tally)
{
    const size_t orders = tally_part_size(tally, PART_ORDERS);
    if (orders == 0)
        return CHI_SQUARE_NONE;
    const double expected = (double)tally->trials / (double)orders;
    double sum = 0;
    for (size_t order = 0; order < orders; order++)
        sum += pow((double)tally_part(tally, PART_ORDERS)[order] - expected, 2);
    return chi_square_of(sum / expected, (double)orders - 1, expected >= 5);
}
