/* Dealing face down into piles, which reverses each, and stacking them. */
#include "base/limits.h"
#include "shuffle/move.h"

enum { PILES, PICKUP };
enum { ORDER = PARAM_WORD_AT(0), REVERSE = PARAM_WORD_AT(1), RANDOM = PARAM_WORD_AT(2) };

static void arrange(const Args *args, Rng *rng, uint16_t *order)
{
    const int piles = args->values[PILES];
    uint16_t stack[MAX_CARDS];
    for (int i = 0; i < piles; i++)
        stack[i] = (uint16_t)(args->values[PICKUP] == REVERSE ? piles - 1 - i : i);
    if (args->values[PICKUP] == RANDOM)
        rng_shuffle(rng, stack, piles);

    const int last_round = (args->cards - 1) / piles * piles;
    for (int i = 0; i < piles; i++) {
        int card = last_round + stack[i];
        for (card -= card < args->cards ? 0 : piles; card >= 0; card -= piles)
            *order++ = (uint16_t)card;
    }
}

static bool is_fixed(const Args *args)
{
    return args->values[PICKUP] != RANDOM;
}

static Entropy entropy(const Args *args)
{
    return (Entropy){.bits = log2_factorial(args->values[PILES])};
}

static double extra_seconds(const Args *args)
{
    return args->cards / 4.0 + args->values[PILES];
}

const Move move_pile = {
    .name = N_("pile"),
    .alias = "deal",
    .summary = N_("deal into piles and stack them"),
    .detail = N_("Good for counting the deck. It looks like mixing, but picked up in order it puts "
                 "every card in the same place every time."),
    .params =
        {
            [PILES] = {"piles", N_("how many piles"), PARAM_PACKETS, .usual = 5},
            [PICKUP] = {"pickup",
                        N_("first pile on top, last pile on top, or any order"),
                        PARAM_WORD,
                        {"order", "reverse", "random"},
                        .usual = ORDER},
        },
    .deals = true,
    .extra_seconds = extra_seconds,
    .fixed_with = is_fixed,
    .entropy = entropy,
    .arrange = arrange,
};
