/* Sattolo's algorithm, written by mistake. */
#include "stats/bugs/bug.h"

static void chances_of(int cards, int way, double *chances)
{
    (void)way;
    for (int card = 0; card < cards; card++)
        for (int position = 0; position < cards; position++)
            chances[card * cards + position] = card == position ? 0 : 1.0 / (cards - 1);
}

const Bug bug_sattolo = {
    .key = "sattolo",
    .name = N_("Fisher-Yates off by one, in which no card may stay where it is"),
    .cure =
        N_("Let card i swap with itself too: pick j from 0 to i if the loop counts down, or from i "
           "to the last if it counts up, both ends included."),
    .has_one_parity = true,
    .ways = 1,
    .chances = chances_of,
};
