/* Two moves that shift only a card or two. */
#include <math.h>

#include "shuffle/move.h"

static void top_to_random_arrange(const Args *args, Rng *rng, uint16_t *order)
{
    int place = rng_below(rng, args->cards);
    memmove(order, order + 1, sizeof *order * (size_t)place);
    order[place] = 0;
}

static Entropy top_to_random_entropy(const Args *args)
{
    return (Entropy){.bits = log2(args->cards)};
}

const Move move_top_to_random = {
    .name = N_("top-to-random"),
    .summary = N_("push the top card in anywhere"),
    .detail = N_("The top card goes to any place, the top included. The bottom card must work its "
                 "way up before the deck is mixed, which takes hundreds of moves."),
    .seconds = 2,
    .entropy = top_to_random_entropy,
    .arrange = top_to_random_arrange,
};

static void transpose_arrange(const Args *args, Rng *rng, uint16_t *order)
{
    int first = rng_below(rng, args->cards);
    order_swap(order, first, rng_below(rng, args->cards));
}

static Entropy transpose_entropy(const Args *args)
{
    return (Entropy){.bits = log2(args->cards * (args->cards - 1) / 2.0 + 1)};
}

const Move move_transpose = {
    .name = N_("transpose"),
    .summary = N_("swap two cards picked at random"),
    .detail = N_("Two places are picked, perhaps the same one, and their cards change over. The "
                 "deck is not mixed until nearly every card has been touched."),
    .seconds = 3,
    .entropy = transpose_entropy,
    .arrange = transpose_arrange,
};
