/* Sorting with a coin flip as the comparison. The exact chances are those of JavaScript and Python
 * below 64 cards, which find one run and then insert by binary search. Other sorts are simulated.
 */
#include <math.h>
#include <string.h>

#include "stats/bugs/coin_sorts.h"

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

static void chances_of(int cards, int way, double *chances)
{
    (void)way;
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

const Bug bug_random_sort = {
    .key = "random-sort",
    .name = N_("a sort with a coin flip as its comparison"),
    .cure =
        N_("Do not sort by a random comparison; use Fisher-Yates, or your library's own shuffle."),
    .ways = 1,
    .chances = chances_of,
    .simulated_ways = COIN_SORTS,
    .shuffle = coin_sort,
};
