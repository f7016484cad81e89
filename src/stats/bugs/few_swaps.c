/* Swapping two random places, too few times. Each swap leaves 1 - 2/n of a card's excess chance to
 * be where it began, and all other places are alike. */
#include <math.h>

#include "stats/bugs/bug.h"

static int swaps_of(const Tally *tally)
{
    const double n = tally->shape.cards;
    const double excess = bug_excess_unmoved(tally);
    return excess > 1e-9 && n > 2 ? (int)lround(log(excess) / log(1 - 2 / n)) : 0;
}

static void chances_of(int cards, int swaps, double *chances)
{
    const double excess = pow(1 - 2.0 / cards, swaps);
    for (int card = 0; card < cards; card++)
        for (int position = 0; position < cards; position++)
            chances[card * cards + position] =
                (1 - excess) / cards + (card == position ? excess : 0);
}

const Bug bug_few_swaps = {
    .key = "few-swaps",
    .name = N_("too few swaps of two random places"),
    .cure = N_(
        "More such swaps only come near to fair. One pass of Fisher-Yates is exact, and quicker."),
    .chances = chances_of,
    .amount = swaps_of,
};
