/* A fixed number of swaps, none of a card with itself. Each changes the parity of the order, so
 * half of all orders never come up, however many swaps there are. */
#include <math.h>

#include "stats/bugs/bug.h"

/* The last is in the loop of a Fisher-Yates, which stops one place short. */
enum { RANDOM_PAIRS, UPWARDS, DOWNWARDS, DOWNWARDS_SHORT, WAYS };

static void swap_with_another(const BugTrial *trial, int place)
{
    const int other = (place + 1 + rng_below(trial->rng, trial->cards - 1)) % trial->cards;
    const uint16_t card = trial->deck[place];
    trial->deck[place] = trial->deck[other];
    trial->deck[other] = card;
}

static void shuffle(const BugTrial *trial)
{
    if (trial->way == RANDOM_PAIRS) {
        for (int i = 0; i < trial->amount; i++)
            swap_with_another(trial, rng_below(trial->rng, trial->cards));
        return;
    }
    for (int i = 0; i < trial->cards - (trial->way == DOWNWARDS_SHORT); i++)
        swap_with_another(trial, trial->way == UPWARDS ? i : trial->cards - 1 - i);
}

/* Each swap leaves 1 - 2/(n-1) of the excess of cards that are where they began. */
static int swaps_of(const Tally *tally)
{
    const double kept = fmax(1 - 2.0 / (tally->shape.cards - 1), 0.1);
    return (int)lround(log(fmax(bug_excess_unmoved(tally), 1e-6)) / log(kept));
}

const Bug bug_even_only = {
    .key = "even-only",
    .name = N_("a fixed number of swaps that never swap a card with itself, so that half of all "
               "orders never come up"),
    .cure = N_("More swaps will not help. Use Fisher-Yates, in which a card may swap with itself."),
    .has_one_parity = true,
    .amount = swaps_of,
    .simulated_ways = WAYS,
    .shuffle = shuffle,
};
