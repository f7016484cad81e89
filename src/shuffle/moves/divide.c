/* Two moves for a deck that is too large to hold. Each shuffles it as two separate packets. */
#include "shuffle/move.h"

static int half(int cards)
{
    return cards / 2;
}

const Move move_halves = {
    .name = N_("halves"),
    .summary = N_("shuffle each half by itself"),
    .detail =
        N_("For a deck too thick to hold. No card changes halves, so it needs quarters or cuts "
           "between. Press Enter to change what is done to each half."),
    .fixed = true,
    .divide = half,
    .cuts = 1,
};

static int first_and_third(int cards)
{
    return cards / 4 + 3 * cards / 4 - cards / 2;
}

static void pair_quarters(const Args *args, Rng *rng, uint16_t *order)
{
    (void)rng;
    const int ends[] = {0, args->cards / 4, args->cards / 2, 3 * args->cards / 4, args->cards};
    const int stacked[] = {0, 2, 1, 3};
    for (int i = 0; i < COUNT_OF(stacked); i++)
        for (int card = ends[stacked[i]]; card < ends[stacked[i] + 1]; card++)
            *order++ = (uint16_t)card;
}

const Move move_quarters = {
    .name = N_("quarters"),
    .summary = N_("shuffle quarter 1 with 3, and 2 with 4"),
    .detail = N_("How Commander players mix 99 cards with no packet above 50. Cards change halves "
                 "each round. Press Enter to change what is done to each packet."),
    .fixed = true,
    .divide = first_and_third,
    .cuts = 3,
    .arrange = pair_quarters,
};
