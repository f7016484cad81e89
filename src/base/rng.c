#include "base/rng.h"

#include <stddef.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

#define GOLDEN_GAMMA UINT64_C(0x9e3779b97f4a7c15)

void rng_seed(Rng *rng, RngLanes *lanes, uint64_t seed, uint64_t stream)
{
    /* Each stream takes its own stretch of one SplitMix64 sequence, so no two share a word. */
    const uint64_t words_per_stream = 4 + 4 * RNG_LANES;
    uint64_t counter = rng_mix(seed + GOLDEN_GAMMA) + stream * words_per_stream * GOLDEN_GAMMA;
    for (int i = 0; i < 4; i++)
        rng->state[i] = rng_mix(counter += GOLDEN_GAMMA);
    for (int i = 0; lanes && i < 4; i++)
        for (int lane = 0; lane < RNG_LANES; lane++)
            lanes->state[i][lane] = rng_mix(counter += GOLDEN_GAMMA);
}

uint64_t rng_fresh_seed(void)
{
    uint64_t noise = 0;
    if (getentropy(&noise, sizeof noise) != 0)
        noise = rng_mix((uint64_t)time(NULL) << 22 ^ (uint64_t)getpid() ^ (uint64_t)clock());
    return noise % 1000000000;
}

int rng_heads(Rng *rng, int coins)
{
    int heads = 0;
    for (; coins > 0; coins -= 64)
        heads += __builtin_popcountll(rng_next(rng) >> (coins < 64 ? 64 - coins : 0));
    return heads;
}

void rng_shuffle(Rng *rng, uint16_t *items, int count)
{
    Rng local = *rng; /* stays in registers */
    for (int i = count - 1; i > 0; i--) {
        int other = rng_below(&local, i + 1);
        uint16_t item = items[i];
        items[i] = items[other];
        items[other] = item;
    }
    *rng = local;
}
