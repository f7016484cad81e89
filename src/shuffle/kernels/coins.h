/* Kernels that make random bits. */
#pragma once

#include "base/simd.h"
#include "shuffle/kernels/kernels.h"

/* Word i comes from generator i mod RNG_LANES, however wide the vectors are. `count` is a
 * multiple of RNG_LANES. */
SIMD void random_words(RngLanes *lanes, void *words, int count)
{
    for (int lane = 0; lane < RNG_LANES; lane += SIMD_64S) {
        U64s state[4];
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++)
            state[i] = *(U64s *)&lanes->state[i][lane];
#pragma GCC unroll 4
        for (int i = lane; i < count; i += RNG_LANES) {
            U64s out;
            RNG_STEP(state, out);
            *(U64s *)((uint64_t *)words + i) = out;
        }
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++)
            *(U64s *)&lanes->state[i][lane] = state[i];
    }
}

SIMD void toss(Batch *batch)
{
    random_words(&batch->lanes, batch->bits, BATCH_DECKS * batch->words);
}

/* Toss a fair coin until it shows heads. If that took k tosses, answer with binary digit k of the
 * chance: digit k is picked with chance 2^-k, so the answer is 1 with exactly the chance wanted.
 * Every bit of a block does this at once, and about 13 rounds settle all 4096 of them. */
SIMD void toss_biased(Batch *batch, Fraction chance)
{
    enum { VECTORS = BATCH_DECKS / SIMD_64S };
    for (int block = 0; block < batch->words; block++) {
        U64s *answers = (U64s *)batch->bits + (ptrdiff_t)block * VECTORS;
        U64s open[VECTORS];
        for (int i = 0; i < VECTORS; i++) {
            answers[i] = (U64s){0};
            open[i] = ~(U64s){0};
        }
        U64s any_open;
        int32_t remainder = chance.numerator;
        do {
            remainder *= 2;
            uint64_t digit = remainder >= chance.denominator ? UINT64_MAX : 0;
            remainder -= digit ? chance.denominator : 0;

            U64s heads[VECTORS];
            random_words(&batch->lanes, heads, BATCH_DECKS);
            any_open = (U64s){0};
#pragma GCC unroll 8
            for (int i = 0; i < VECTORS; i++) {
                answers[i] |= open[i] & heads[i] & digit;
                open[i] &= ~heads[i];
                any_open |= open[i];
            }
        } while (simd_any(any_open));
    }
}
