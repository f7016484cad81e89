#include "stats/distance/witness.h"

#include <math.h>

void witnesses_try(Witnesses *witnesses, WitnessKind kind, int index, const double *counts,
                   const double *fair, int bins, double trials)
{
    const double per_trial = 1 / trials;
    double sum = 0;
    for (int bin = 0; bin < bins; bin++)
        sum += fabs(counts[bin] * per_trial - fair[bin]);
    /* In a tie the first wins: callers offer first the histograms that are easiest to explain. */
    if (witnesses->histograms++ > 0 && sum / 2 <= witnesses->best.distance + 1e-12)
        return;

    Witness best = {.kind = kind, .index = index, .distance = fmin(sum / 2, 1)};
    for (int bin = 0; bin < bins; bin++) {
        double found = counts[bin] * per_trial;
        if (fabs(found - fair[bin]) >= fabs(best.found - best.fair) - 1e-12) {
            best.bin = bin;
            best.found = found;
            best.fair = fair[bin];
        }
    }
    witnesses->best = best;
}

static void try_statistic(Witnesses *witnesses, const Tally *tally, const Law *law, StatisticId id)
{
    const int cards = tally->shape.cards;
    const bool binned = statistic_at(id)->binned;
    const uint64_t *histogram = tally_part(tally, PART_STATISTICS + (int)id);
    double counts[MAX_CARDS + 1] = {0};
    double fair[MAX_CARDS + 1] = {0};
    double below = 0;
    for (int value = 0; value < law->values; value++) {
        double chance = exp(law->log_chance[value]);
        int bin = binned ? MIN((int)((below + chance / 2) * cards), cards - 1) : value;
        counts[bin] += (double)histogram[value];
        fair[bin] += chance;
        below += chance;
    }
    witnesses_try(witnesses, WITNESS_STATISTIC, (int)id, counts, fair, cards + 1,
                  (double)tally->trials);
}

/* A loop of swaps that skips one is half way to unshuffled, yet only two cards show it. In a fair
 * deck, card k needs a swap with chance (k-1)/k. Two numbers share a bin, to leave out the parity.
 */
static void try_swaps(Witnesses *witnesses, const Tally *tally)
{
    const int cards = tally->shape.cards;
    double chances[MAX_CARDS] = {1};
    for (int k = 2; k <= cards; k++)
        for (int swaps = k - 1; swaps >= 0; swaps--)
            chances[swaps] = (chances[swaps] + (swaps > 0 ? chances[swaps - 1] * (k - 1) : 0)) / k;
    double counts[MAX_CARDS] = {0};
    double fair[MAX_CARDS] = {0};
    for (int swaps = 0; swaps < cards; swaps++) {
        counts[swaps / 2] += (double)tally_part(tally, PART_SWAPS)[swaps];
        fair[swaps / 2] += chances[swaps];
    }
    witnesses_try(witnesses, WITNESS_SWAPS, 0, counts, fair, (cards + 1) / 2,
                  (double)tally->trials);
}

Witnesses witnesses_of_order(const Tally *tally)
{
    const int cards = tally->shape.cards;
    const Laws *laws = laws_of(cards);
    const bool order = tally_covers(tally, COVERS_ORDER);
    const double trials = (double)tally->trials;
    Witnesses witnesses = {0};
    for (StatisticId id = 0; order && id < STATISTIC_COUNT; id++)
        if (laws->of[id].log_chance)
            try_statistic(&witnesses, tally, &laws->of[id], id);

    const double even = order ? tally_even_orders(tally) : 0;
    if (order)
        witnesses_try(&witnesses, WITNESS_PARITY, 0, (double[]){even, trials - even},
                      (double[]){0.5, 0.5}, 2, trials);

    double counts[MAX_CARDS + 1];
    double fair[MAX_CARDS + 1];
    for (int i = 0; i <= cards; i++)
        fair[i] = 1.0 / cards;
    for (int i = 0; !tally->shape.observed.unordered && i < shape_seen(&tally->shape); i++) {
        for (int position = 0; position < cards; position++)
            counts[position] = tally_position(tally, i, position);
        if (tally->shape.observed.unseen == 0)
            witnesses_try(&witnesses, WITNESS_CARD, i, counts, fair, cards, trials);
        for (int card = 0; card < cards; card++)
            counts[card] = tally_position(tally, card, i);
        witnesses_try(&witnesses, WITNESS_POSITION, i, counts, fair, cards, trials);
    }
    for (int card = 0; order && card <= cards; card++) {
        for (int follower = 0; follower <= cards; follower++)
            counts[follower] = tally_neighbour(tally, card, follower);
        fair[card] = 0;
        witnesses_try(&witnesses, WITNESS_FOLLOWER, card, counts, fair, cards + 1, trials);
        fair[card] = 1.0 / cards;
    }
    if (tally_covers(tally, NEEDS_GAPS))
        try_swaps(&witnesses, tally);
    return witnesses;
}
