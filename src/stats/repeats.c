#include "stats/repeats.h"

#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "shuffle/entropy.h"
#include "stats/tails.h"

enum { FEWEST_CARDS = 6 }; /* with fewer, equal pairs are far from Poisson */

/* Among a million 64-bit hashes, two match by accident 3 times in 10^8: below the threshold. */
void repeats_add(Repeats *repeats, const uint16_t *order, int cards)
{
    if (repeats->count == REPEATS_WATCHED)
        return;
    uint64_t hash = 0;
    int done = 0;
    for (uint64_t four; done + 4 <= cards; done += 4) {
        memcpy(&four, order + done, sizeof four);
        hash = rng_mix(hash ^ four);
    }
    uint64_t rest = 0;
    for (; done < cards; done++)
        rest = rest << 16 | order[done];
    repeats->hashes[repeats->count++] = hash ^ rest;
}

static int compare_hashes(const void *a, const void *b)
{
    uint64_t left = *(const uint64_t *)a;
    uint64_t right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}

RepeatFindings repeats_judge(Repeats *repeats, int cards)
{
    RepeatFindings found = {.watched = (double)repeats->count};
    qsort(repeats->hashes, repeats->count, sizeof *repeats->hashes, compare_hashes);
    for (size_t i = 1, earlier = 0; i < repeats->count; i++) {
        earlier = repeats->hashes[i] == repeats->hashes[i - 1] ? earlier + 1 : 0;
        found.repeated += earlier > 0;
        found.pairs += (double)earlier;
    }
    found.fair_pairs = found.watched * (found.watched - 1) / 2 * exp2(-log2_factorial(cards));
    found.log_p = cards >= FEWEST_CARDS ? tail_poisson(found.pairs, found.fair_pairs) : NAN;
    return found;
}
