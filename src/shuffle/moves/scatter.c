/* Dealing each card onto a random pile. It is an a-shuffle run backwards and upside down, so
 * successive scatters have Bayer and Diaconis's distance, with a the product of their piles. */
#include <math.h>

#include "base/limits.h"
#include "shuffle/move.h"

enum { PILES };

static void arrange(const Args *args, Rng *rng, uint16_t *order)
{
    const int piles = args->values[PILES];
    uint16_t pile_of[MAX_CARDS];
    uint16_t end[MAX_CARDS];
    memset(end, 0, sizeof *end * (size_t)piles);
    for (int card = 0; card < args->cards; card++)
        end[pile_of[card] = (uint16_t)rng_below(rng, piles)]++;
    for (int pile = 1; pile < piles; pile++)
        end[pile] += end[pile - 1];
    for (int card = 0; card < args->cards; card++)
        order[--end[pile_of[card]]] = (uint16_t)card;
}

static Entropy entropy(const Args *args)
{
    return (Entropy){.bits = args->cards * log2(args->values[PILES])};
}

static double extra_seconds(const Args *args)
{
    return args->cards / 4.0 + args->values[PILES];
}

const Move move_scatter = {
    .name = N_("scatter"),
    .summary = N_("deal each card onto a random pile"),
    .detail =
        N_("A pile deal that does mix: eight piles do as much as three riffles. People choose "
           "piles less evenly than this model does, so yours will do less."),
    .params = {[PILES] = {"piles", N_("how many piles"), PARAM_NUMBER, .low = 2, .high = MAX_CARDS,
                          .usual = 8}},
    .deals = true,
    .extra_seconds = extra_seconds,
    .entropy = entropy,
    .role = ROLE_SCATTER,
    .arrange = arrange,
};
