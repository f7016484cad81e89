/* A fixed number of swaps, none of a card with itself. Each changes the parity of the order, so
 * half of all orders never come up, however many swaps there are. */
#include <math.h>

#include "stats/bugs/bug.h"

static void swap_with_another(const BugTrial *trial, int place)
{
    const int other = (place + 1 + rng_below(trial->rng, trial->cards - 1)) % trial->cards;
    const uint16_t card = trial->deck[place];
    trial->deck[place] = trial->deck[other];
    trial->deck[other] = card;
}

static void swap_random_pairs(const BugTrial *trial)
{
    for (int i = 0; i < trial->amount; i++)
        swap_with_another(trial, rng_below(trial->rng, trial->cards));
}

static void swap_in_turn(const BugTrial *trial, bool upwards, int steps)
{
    for (int i = 0; i < steps; i++)
        swap_with_another(trial, upwards ? i : trial->cards - 1 - i);
}

static void swap_upwards(const BugTrial *trial)
{
    swap_in_turn(trial, true, trial->cards);
}

static void swap_downwards(const BugTrial *trial)
{
    swap_in_turn(trial, false, trial->cards);
}

/* In the loop of a Fisher-Yates, which stops one place short. */
static void swap_downwards_short(const BugTrial *trial)
{
    swap_in_turn(trial, false, trial->cards - 1);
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
    .shuffles = (BugShuffle *const[]){swap_random_pairs, swap_upwards, swap_downwards,
                                      swap_downwards_short, NULL},
};
