/* A stable sort by a random key with few values. It is a riffle with that many packets, run
 * backwards, so its descents are the riffle's rising sequences less one (Bayer and Diaconis, 1992).
 */
#include <math.h>
#include <string.h>

#include "stats/bugs/profile.h"

enum { MOST_VALUES = 100000 };

/* A counting sort by the top of the key does nearly all, and an insertion sort the rest. */
static void sort_by_key(const BugTrial *trial)
{
    const int cards = trial->cards;
    int keys[MAX_CARDS];
    int begins[MAX_CARDS + 1];
    memset(begins, 0, sizeof *begins * (size_t)(cards + 1));
    for (int card = 0; card < cards; card++) {
        keys[card] = rng_below(trial->rng, trial->amount);
        begins[keys[card] * cards / trial->amount + 1]++;
    }
    for (int i = 1; i < cards; i++)
        begins[i] += begins[i - 1];
    for (int card = 0; card < cards; card++)
        trial->deck[begins[keys[card] * cards / trial->amount]++] = (uint16_t)card;
    for (int i = 1; i < cards; i++) {
        const uint16_t card = trial->deck[i];
        int at = i;
        for (; at > 0 && keys[trial->deck[at - 1]] > keys[card]; at--)
            trial->deck[at] = trial->deck[at - 1];
        trial->deck[at] = card;
    }
}

static double mean_descents(int cards, int values)
{
    double sum = 0;
    for (int value = 1; value < values; value++)
        sum += pow((double)value / values, cards);
    return values - 1 - (cards + 1) * sum;
}

static int values_of(const Tally *tally)
{
    const int cards = tally->shape.cards;
    if (!profile_has_steps(tally))
        return 0;
    double descents = 0;
    for (int card = 0; card < cards; card++)
        for (int lower = 0; lower < card; lower++)
            descents += tally_neighbour(tally, card, lower) / (double)tally->trials;
    /* This is right for many values, and too high for few. */
    const double estimate = cards * (cards + 1.0) / 12 / ((cards - 1) / 2.0 - descents);
    if (!(estimate > 0 && estimate < MOST_VALUES))
        return 0;
    int values = (int)ceil(estimate);
    while (values > 1 &&
           mean_descents(cards, values) + mean_descents(cards, values - 1) > 2 * descents)
        values--;
    return values > 1 ? values : 0;
}

const Bug bug_tied_keys = {
    .key = "tied-keys",
    .name = N_("a sort by a random key with few values, in which tied cards keep their order"),
    .cure = N_("Use a random float or a 64-bit integer as the key, or your library's own shuffle."),
    .amount = values_of,
    .simulated_ways = 1,
    .shuffle = sort_by_key,
};
