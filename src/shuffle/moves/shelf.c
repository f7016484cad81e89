/* The casino shelf machine of Diaconis, Fulman and Holmes: a counting sort by random labels, in
 * which every other label reverses its cards. */
#include <math.h>

#include "base/limits.h"
#include "shuffle/move.h"

enum { SHELVES, MAX_SHELVES = 1000 };

static void arrange(const Args *args, Rng *rng, uint16_t *order)
{
    const int labels = 2 * args->values[SHELVES];
    uint16_t label_of_card[MAX_CARDS];
    int next[2 * MAX_SHELVES];
    memset(next, 0, sizeof *next * (size_t)labels);
    for (int card = 0; card < args->cards; card++) {
        label_of_card[card] = (uint16_t)rng_below(rng, labels);
        next[label_of_card[card]]++;
    }
    for (int label = 0, start = 0; label < labels; label++) {
        int end = start + next[label];
        next[label] = label % 2 ? end - 1 : start;
        start = end;
    }
    for (int card = 0; card < args->cards; card++) {
        int label = label_of_card[card];
        order[next[label]] = (uint16_t)card;
        next[label] += 1 - 2 * (label % 2);
    }
}

static Entropy entropy(const Args *args)
{
    return (Entropy){.bits = args->cards * log2(2 * args->values[SHELVES])};
}

const Move move_shelf = {
    .name = N_("shelf"),
    .summary = N_("a casino machine that drops cards on shelves"),
    .detail = N_("Each card goes on or under the pile on a random shelf. One pass of a ten-shelf "
                 "machine leaves the order easy to guess."),
    .params = {[SHELVES] = {"shelves", N_("how many shelves"), PARAM_NUMBER, .low = 1,
                            .high = MAX_SHELVES, .usual = 10}},
    .seconds = 15,
    .entropy = entropy,
    .arrange = arrange,
};
