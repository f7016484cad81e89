/* The Gilbert-Shannon-Reeds riffle. Its binomial split and its drops in proportion to the packets
 * together make every string of n bits equally likely, so n fair coins are the whole move. */
#include "shuffle/kernels/kernels.h"
#include "shuffle/move.h"

static void run(const Args *args, Batch *batch)
{
    (void)args;
    batch->kernels->toss(batch);
    batch->kernels->weave(batch);
}

static Entropy entropy(const Args *args)
{
    return (Entropy){.bits = args->cards};
}

const Move move_riffle = {
    .name = N_("riffle"),
    .summary = N_("split the deck and let the halves fall together"),
    .detail =
        N_("The classic table shuffle. The deck is split near the middle, and cards drop from "
           "the two halves in small uneven clumps."),
    .weaves = true,
    .seconds = 4,
    .entropy = entropy,
    .role = ROLE_RIFFLE,
    .run = run,
};
