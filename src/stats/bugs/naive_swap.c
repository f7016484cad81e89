/* Swapping each card with any card. */
#include "stats/bugs/bug.h"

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

/* The second way is in the loop of a Fisher-Yates, which stops one place short. */
static void chances_of(int cards, int way, double *chances)
{
    for (int card = 0; card < cards; card++)
        naive_swap_row(cards, cards - way, card, chances + card * cards);
}

const Bug bug_naive_swap = {
    .key = "naive-swap",
    .name = N_("the naive swap, which swaps each card with any card"),
    .cure = N_(
        "Swap card i only with itself or a card that the loop has not passed yet (Fisher-Yates)."),
    .ways = 2,
    .chances = chances_of,
};
