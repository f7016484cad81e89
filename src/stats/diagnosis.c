#include "stats/diagnosis.h"

#include <stdlib.h>

#include "stats/chi_square.h"
#include "stats/tails.h"

/* Step i spreads the chance at place i over all places, and gives place i a share 1/n of all. So
 * at each step every other place keeps 1 - 1/n of what it has and gains the same amount. */
static void naive_swap_row(int cards, int steps, int card, double *row)
{
    const double share = 1.0 / cards;
    double gains[MAX_CARDS];
    double unvisited = 0; /* at each place that the loop has yet to reach */
    double at_home = 1;   /* what is still at the card's own place, beyond that */
    for (int i = 0; i < steps; i++) {
        gains[i] = (unvisited + (i == card ? at_home : 0)) * share;
        unvisited += gains[i] - unvisited * share;
        at_home *= 1 - share;
    }
    for (int i = steps; i < cards; i++)
        row[i] = unvisited + (i == card ? at_home : 0);
    double kept = 1;
    double gained = 0;
    for (int i = steps - 1; i >= 0; i--) {
        row[i] = share * kept + gained;
        gained += gains[i] * kept;
        kept *= 1 - share;
    }
}

static void naive_swap_chances(int cards, double *chances)
{
    for (int card = 0; card < cards; card++)
        naive_swap_row(cards, cards, card, chances + card * cards);
}

/* In the loop of a Fisher-Yates, which stops one place short. */
static void short_naive_swap_chances(int cards, double *chances)
{
    for (int card = 0; card < cards; card++)
        naive_swap_row(cards, cards - 1, card, chances + card * cards);
}

static void sattolo_chances(int cards, double *chances)
{
    for (int card = 0; card < cards; card++)
        for (int position = 0; position < cards; position++)
            chances[card * cards + position] = card == position ? 0 : 1.0 / (cards - 1);
}

/* Spreads a chance over the places low..high as a binary search by coin does. */
static void spread_by_search(double *places, int low, int high, double chance)
{
    if (low == high) {
        places[low] = chance;
        return;
    }
    int middle = (low + high) / 2;
    spread_by_search(places, low, middle, chance / 2);
    spread_by_search(places, middle + 1, high, chance / 2);
}

/* The rows hold the chances of the cards sorted so far, in the cases where the first run has
 * ended. A run of exactly `sorted` cards joins them, either way round. */
static void add_first_run(double *chances, int cards, int sorted)
{
    double each_way = ldexp(1, -MIN(sorted, cards - 1));
    for (int card = 0; card < sorted; card++) {
        chances[card * cards + card] += each_way;
        chances[card * cards + sorted - 1 - card] += each_way;
    }
}

static void random_sort_chances(int cards, double *chances)
{
    memset(chances, 0, sizeof *chances * (size_t)cards * (size_t)cards);
    for (int sorted = 2; sorted < cards; sorted++) {
        add_first_run(chances, cards, sorted);
        double *inserted = chances + (ptrdiff_t)sorted * cards;
        double pushed[MAX_CARDS]; /* the chance that the new card goes in above each place */
        spread_by_search(inserted, 0, sorted, 1);
        for (int place = 0; place <= sorted; place++)
            pushed[place] = (place ? pushed[place - 1] : 0) + inserted[place];
        for (double *row = chances; row < inserted; row += cards) {
            for (int place = sorted; place > 0; place--)
                row[place] += row[place - 1] * pushed[place - 1] - row[place] * pushed[place];
            row[0] -= row[0] * pushed[0];
        }
        for (int place = 0; place <= sorted; place++)
            inserted[place] *= 1 - ldexp(1, 1 - sorted);
    }
    add_first_run(chances, cards, cards);
}

static const char naive_swap_name[] = "the naive swap, which swaps each card with any card";
static const char naive_swap_fix[] =
    "Swap card i only with itself or a card that the loop has not passed yet (Fisher-Yates).";

static const Bug bugs[] = {
    {&move_naive_swap, naive_swap_name, naive_swap_fix, naive_swap_chances},
    {&move_naive_swap, naive_swap_name, naive_swap_fix, short_naive_swap_chances},
    {&move_sattolo, "Fisher-Yates off by one, in which no card may stay where it is",
     "Let card i swap with itself too: pick j from 0 to i if the loop counts down, or from i to "
     "the "
     "last if it counts up, both ends included.",
     sattolo_chances},
    {&move_random_sort, "a sort with a coin flip as its comparison",
     "Do not sort by a random comparison; use Fisher-Yates, or your library's own shuffle.",
     random_sort_chances},
};

const Bug *bug_at(int index)
{
    return index < COUNT_OF(bugs) ? &bugs[index] : NULL;
}

/* Pearson's sum against a bug's matrix; infinite if something happened that the bug forbids. */
static double misfit(const Tally *tally, const double *chances, bool mirrored)
{
    const int cards = tally->shape.cards;
    double sum = 0;
    for (int card = 0; card < cards; card++) {
        for (int position = 0; position < cards; position++) {
            const int cell = card * cards + position;
            double expected =
                (double)tally->trials * chances[mirrored ? cards * cards - 1 - cell : cell];
            double excess = tally_position(tally, card, position) - expected;
            if (expected > 0)
                sum += excess * excess / expected;
            else if (excess > 0)
                return INFINITY;
        }
    }
    return sum;
}

bool diagnose(const Tally *tally, const Bug **bug, Error *error)
{
    const int cards = tally->shape.cards;
    *bug = NULL;
    if (!(chi_square_of_positions(chi_square_pearson(tally), tally).log_p < DETECTION_LOG_P))
        return true;
    double *chances = calloc((size_t)cards * (size_t)cards, sizeof *chances);
    if (!chances)
        return FAIL_MEMORY(error);
    double best = DETECTION_LOG_P;
    for (int i = 0; i < COUNT_OF(bugs); i++) {
        bugs[i].chances(cards, chances);
        /* A loop may as well run from the bottom of the deck up. */
        const double sum = fmin(misfit(tally, chances, false), misfit(tally, chances, true));
        const double log_p = chi_square_of_positions(sum, tally).log_p;
        if (log_p > best) {
            best = log_p;
            *bug = &bugs[i];
        }
    }
    free(chances);
    return true;
}
