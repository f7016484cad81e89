/* Swapping two random places, too few times. Each swap leaves 1 - 2/n of a card's excess chance to
 * be where it began, and all other places are alike. */
#include <math.h>

#include "stats/bugs/bug.h"

static int swaps_of(const Tally *tally)
{
    const int seen = shape_seen(&tally->shape);
    const double n = tally->shape.cards;
    double stayed = 0;
    for (int card = 0; card < seen; card++)
        stayed += tally_position(tally, card, card) / (double)tally->trials / seen;
    const double excess = (stayed * n - 1) / (n - 1);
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
    .name = "too few swaps of two random places",
    .fix =
        "More such swaps only come near to fair. One pass of Fisher-Yates is exact, and quicker.",
    .chances = chances_of,
    .amount = swaps_of,
};
