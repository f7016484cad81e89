/* Cards go one by one to the other hand: the second on top, the third beneath, and so on. */
#include "shuffle/move.h"

static void arrange(const Args *args, Rng *rng, uint16_t *order)
{
    (void)rng;
    const int first = args->cards / 2; /* where the first card ends */
    for (int card = 0; card < args->cards; card++)
        order[card % 2 ? first - (card + 1) / 2 : first + card / 2] = (uint16_t)card;
}

static double extra_seconds(const Args *args)
{
    return args->cards / 2.0;
}

const Move move_monge = {
    .name = N_("monge"),
    .summary = N_("pass cards over and under, one by one"),
    .detail = N_("Each card goes to the other hand, in turn on top and beneath. There is no chance "
                 "in it, and enough repeats restore the deck."),
    .fixed = true,
    .extra_seconds = extra_seconds,
    .arrange = arrange,
};
