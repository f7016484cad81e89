/* The two shuffles in software that make every order equally likely. */
#include "base/limits.h"
#include "shuffle/kernels/kernels.h"
#include "shuffle/move.h"

/* A uniform order owes nothing to the one before it, so the old decks are simply replaced. That
 * holds for a packet too, which is shuffled as a deck of its own: see batch_packet. */
static void run(const Args *args, Batch *batch)
{
    if (args->cards <= FAIR_KERNEL_CARDS) {
        batch->kernels->deal_fair(batch);
        return;
    }
    uint16_t order[MAX_CARDS];
    order_reset(order, args->cards);
    for (int deck = 0; deck < BATCH_DECKS; deck++) {
        rng_shuffle(&batch->rng, order, args->cards);
        batch_put(batch, deck, order);
    }
}

static Entropy entropy(const Args *args)
{
    return (Entropy){.bits = log2_factorial(args->cards)};
}

const Move move_fisher_yates = {
    .name = "fisher-yates",
    .summary = N_("the correct shuffle in software"),
    .detail = N_("Every order is equally likely. Use it to see what a fair deck looks like."),
    .software = true,
    .entropy = entropy,
    .role = ROLE_PERFECT,
    .run = run,
};

const Move move_draw = {
    .name = "draw",
    .summary = N_("draw random cards until none is left; also fair"),
    .detail = N_("Pick any remaining card, take it out, and go on. Every order is equally likely, "
                 "as with fisher-yates."),
    .software = true,
    .entropy = entropy,
    .role = ROLE_PERFECT,
    .run = run,
};
