/* Shuffles that programmers write by mistake. */
#include "shuffle/move.h"

static Entropy any_order(const Args *args)
{
    return (Entropy){.bits = log2_factorial(args->cards)};
}

static bool toss_heads(Rng *rng)
{
    return rng_next(rng) >> 63;
}

/* What V8 does with fewer than 64 elements: find one run, then insert by binary search. */
static void random_sort_arrange(const Args *args, Rng *rng, uint16_t *order)
{
    bool descending = toss_heads(rng);
    int sorted = 2;
    while (sorted < args->cards && toss_heads(rng) == descending)
        sorted++;
    for (int i = 0; descending && i < sorted / 2; i++)
        order_swap(order, i, sorted - 1 - i);

    for (; sorted < args->cards; sorted++) {
        int low = 0;
        int high = sorted;
        for (uint64_t coins = rng_next(rng); low < high; coins >>= 1) {
            int middle = (low + high) / 2;
            int tails = -(int)(coins & 1); /* a mask, since a branch would be a coin toss too */
            low += (middle + 1 - low) & tails;
            high -= (high - middle) & ~tails;
        }
        memmove(order + low + 1, order + low, sizeof *order * (size_t)(sorted - low));
        order[low] = (uint16_t)sorted;
    }
}

const Move move_random_sort = {
    .name = "random-sort",
    .summary = N_("a bug: sort with a coin flip as the comparison"),
    .detail = N_("JavaScript's sort(() => Math.random() - 0.5), as V8 runs it on fewer than 64 "
                 "cards. Cards tend to stay near where they began."),
    .software = true,
    .entropy = any_order,
    .arrange = random_sort_arrange,
};

static void naive_swap_arrange(const Args *args, Rng *rng, uint16_t *order)
{
    for (int i = 0; i < args->cards; i++)
        order_swap(order, i, rng_below(rng, args->cards));
}

const Move move_naive_swap = {
    .name = "naive-swap",
    .summary = N_("a bug: swap every card with any card"),
    .detail = N_("Each place in turn swaps with any place in the whole deck. It looks right, and "
                 "favours some orders over others."),
    .software = true,
    .entropy = any_order,
    .arrange = naive_swap_arrange,
};

static void sattolo_arrange(const Args *args, Rng *rng, uint16_t *order)
{
    for (int i = args->cards - 1; i > 0; i--)
        order_swap(order, i, rng_below(rng, i));
}

static bool sattolo_is_fixed(const Args *args)
{
    return args->cards == 2;
}

static Entropy sattolo_entropy(const Args *args)
{
    return (Entropy){.bits = log2_factorial(args->cards - 1)};
}

const Move move_sattolo = {
    .name = "sattolo",
    .summary = N_("a bug: Fisher-Yates off by one"),
    .detail = N_("A card may never swap with itself, so no card ever ends where it began."),
    .software = true,
    .fixed_with = sattolo_is_fixed,
    .entropy = sattolo_entropy,
    .arrange = sattolo_arrange,
};

static void modulo_bias_arrange(const Args *args, Rng *rng, uint16_t *order)
{
    for (int i = args->cards - 1; i > 0; i--)
        order_swap(order, i, rng_below(rng, UINT8_MAX + 1) % (i + 1));
}

const Move move_modulo_bias = {
    .name = "modulo-bias",
    .summary = N_("a bug: Fisher-Yates with a byte modulo the range"),
    .detail =
        N_("Few ranges divide 256, so the remainder of a random byte favours the low places."),
    .software = true,
    .entropy = any_order,
    .arrange = modulo_bias_arrange,
};

static void rounded_index_arrange(const Args *args, Rng *rng, uint16_t *order)
{
    for (int i = args->cards - 1; i > 0; i--)
        order_swap(order, i, (rng_below(rng, 2 * i) + 1) / 2);
}

const Move move_rounded_index = {
    .name = "rounded-index",
    .summary = N_("a bug: Fisher-Yates with a rounded index"),
    .detail =
        N_("round(random * i) picks each end of the range half as often as the places between."),
    .software = true,
    .entropy = any_order,
    .arrange = rounded_index_arrange,
};

static void short_range_arrange(const Args *args, Rng *rng, uint16_t *order)
{
    for (int i = 0; i < args->cards; i++)
        order_swap(order, i, rng_below(rng, args->cards - 1));
}

const Move move_short_range = {
    .name = "short-range",
    .summary = N_("a bug: swap every card with any but the last"),
    .detail = N_("The naive swap with a range that is one short, so the bottom card never stays."),
    .software = true,
    .entropy = any_order,
    .arrange = short_range_arrange,
};
