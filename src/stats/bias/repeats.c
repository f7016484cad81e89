#include "stats/bias/repeats.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "base/memory.h"
#include "base/rng.h"
#include "stats/fair/tails.h"

#define FEWEST_BITS 9 /* 6 cards; with fewer, equal pairs are far from Poisson */

/* Among a million 64-bit hashes, two match by accident 3 times in 10^8: below the threshold. */
void repeats_add(Repeats *repeats, const uint16_t *order, int cards, uint64_t line)
{
    if (repeats->count == REPEATS_WATCHED)
        return;
    const uint64_t salt = 0x9e3779b97f4a7c15; /* times the place, so the mixes are independent */
    uint64_t hash = 0;
    int done = 0;
    for (uint64_t four; done + 4 <= cards; done += 4) {
        memcpy(&four, order + done, sizeof four);
        hash += rng_mix(four + salt * (uint64_t)done);
    }
    uint64_t rest = 0;
    for (; done < cards; done++)
        rest = rest << 16 | order[done];
    repeats->lines[repeats->count] = line <= UINT32_MAX ? (uint32_t)line : 0;
    repeats->hashes[repeats->count++] = rng_mix(hash ^ rest);
}

static void note_repeat(RepeatFindings *found, const Repeats *repeats, uint32_t first,
                        uint32_t again)
{
    found->repeated++;
    if (found->shown < REPEATS_SHOWN)
        found->earliest[found->shown++] =
            (EqualPair){{first + 1, again + 1}, {repeats->lines[first], repeats->lines[again]}};
}

RepeatFindings repeats_judge(const Repeats *repeats, double bits)
{
    enum { AHEAD = 16 };
    RepeatFindings found = {.watched = (double)repeats->count, .bits = bits};
    size_t mask = 1;
    while (mask < repeats->count + repeats->count / 2)
        mask = 2 * mask + 1;
    uint32_t *table = memory_new(mask + 1, sizeof *table); /* each order's first deck, from 1 */
    uint32_t *later = memory_new(repeats->count + 1, sizeof *later); /* the decks equal to it */
    for (uint32_t deck = 0; deck < repeats->count; deck++) {
        __builtin_prefetch(&table[repeats->hashes[MIN(deck + AHEAD, repeats->count - 1)] & mask]);
        size_t slot = repeats->hashes[deck] & mask;
        while (table[slot] && repeats->hashes[table[slot] - 1] != repeats->hashes[deck])
            slot = (slot + 1) & mask;
        if (!table[slot]) {
            table[slot] = deck + 1;
            continue;
        }
        found.pairs += ++later[table[slot]];
        note_repeat(&found, repeats, table[slot] - 1, deck);
    }
    free(table);
    free(later);
    const double log_fair_pairs = log(found.watched * (found.watched - 1) / 2) - bits * M_LN2;
    found.fair_pairs = exp(log_fair_pairs);
    found.log_p =
        bits >= FEWEST_BITS && found.watched > 1 ? tail_poisson(found.pairs, log_fair_pairs) : NAN;
    return found;
}

bool repeats_abound(const RepeatFindings *found)
{
    return found->log_p < DETECTION_LOG_P && found->pairs > 2 * found->fair_pairs;
}

double repeats_seed_bits(const RepeatFindings *found)
{
    return log2(found->watched * (found->watched - 1) / 2 / found->pairs);
}

/* S seeds by themselves add df/S to the signal. What is left is the shuffle's own, and it makes
 * equal pairs about e^signal times as common; the known bugs reach a few times that exponent. */
bool repeats_blame_seed(const RepeatFindings *found, double signal, double df)
{
    const double seed_bits = repeats_seed_bits(found);
    const double own = signal - 1.5 * df * exp2(-seed_bits) * (1 - exp2(seed_bits - found->bits)) -
                       3 * sqrt(2 * df) / found->watched;
    return found->log_p < DETECTION_LOG_P && (found->bits - seed_bits) * M_LN2 > 8 * fmax(own, 0);
}
