/* A fair shuffle without swaps, so that all decks of a batch take each step together.
 *
 * Give place i a uniform rank among places 0..i, and add one to each earlier rank that is not
 * below it. The ranks end as a uniform order. That is n²/2 steps, but each is one compare and one
 * subtraction for a whole vector of decks. */
#pragma once

#include "shuffle/kernels/coins.h"

/* Row i holds place i of every deck. */
typedef int8_t Ranks[FAIR_KERNEL_CARDS][BATCH_DECKS];

/* A die is the top of a 16-bit number times its faces (Lemire). The few numbers whose product has
 * a low half below 2^16 mod faces would bias it; those dice are rolled again. */
SIMD void reroll_biased(Rng *rng, const uint16_t *numbers, int8_t *dice, int faces)
{
    const int biased = 65536 % faces;
    for (int deck = 0; deck < BATCH_DECKS; deck++)
        if ((uint16_t)(numbers[deck % 2 * (BATCH_DECKS / 2) + deck / 2] * faces) < biased)
            dice[deck] = (int8_t)rng_below(rng, faces);
}

/* The top 16 bits of the product, left in the high byte. */
SIMD_INLINE U16s scale(U16s numbers, uint16_t faces)
{
    return (numbers >> 8) * faces + ((numbers & 0xff) * faces >> 8);
}

/* The first half of the numbers serves the even decks, and the second half the odd ones. */
SIMD_INLINE void roll_dice(Rng *rng, const uint16_t *numbers, int8_t *dice, uint16_t faces)
{
    const uint16_t biased = (uint16_t)(65536 % faces);
    I16s unfair = {0};
    for (ptrdiff_t at = 0; at < BATCH_DECKS / 2; at += SIMD_16S) {
        U16s even = *(const U16s *)(numbers + at);
        U16s odd = *(const U16s *)(numbers + BATCH_DECKS / 2 + at);
        *(U16s *)(dice + 2 * at) = scale(even, faces) >> 8 | (scale(odd, faces) & 0xff00);
        unfair |= (even * faces < biased) | (odd * faces < biased);
    }
    if (simd_any((U64s)unfair))
        reroll_biased(rng, numbers, dice, faces);
}

/* Eight places are settled at a time, in registers, against the dice of all later places. */
SIMD_INLINE void settle_ranks(Ranks ranks, int first, int lane, int cards, U64s settled[8])
{
    I8s rank[8];
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) {
        rank[i] = *(I8s *)&ranks[first + i][lane];
#pragma GCC unroll 8
        for (int j = 0; j < i; j++)
            rank[j] -= (rank[j] > rank[i] - 1) & (int8_t)(first + i < cards ? -1 : 0);
    }
    for (int later = first + 8; later < cards; later++) {
        I8s below = *(I8s *)&ranks[later][lane] - 1;
#pragma GCC unroll 8
        for (int j = 0; j < 8; j++)
            rank[j] = simd_count_above(rank[j], rank[j], below);
    }
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++)
        settled[i] = (U64s)rank[i];
}

/* Transposes each 8×8 square of bytes, by swapping ever smaller corners. */
SIMD_INLINE void transpose_squares(U64s rows[8])
{
    static const uint64_t masks[] = {0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff};
#pragma GCC unroll 3
    for (int level = 0; level < 3; level++) {
        const int span = 1 << level;
#pragma GCC unroll 8
        for (int i = 0; i < 8; i++) {
            if (i & span)
                continue;
            U64s swapped = (rows[i] >> 8 * span ^ rows[i + span]) & masks[level];
            rows[i + span] ^= swapped;
            rows[i] ^= swapped << 8 * span;
        }
    }
}

SIMD void deal_fair(Batch *batch)
{
    const Batch local = *batch;
    _Alignas(64) uint16_t numbers[FAIR_KERNEL_CARDS][BATCH_DECKS];
    _Alignas(64) Ranks ranks;
    random_words(&batch->lanes, numbers, local.cards * (BATCH_DECKS / 4));
    for (int place = 0; place < local.cards; place++)
        roll_dice(&batch->rng, numbers[place], ranks[place], (uint16_t)(place + 1));
    for (int place = local.cards; place % 8 != 0; place++)
        memset(ranks[place], 0, BATCH_DECKS);

    for (int lane = 0; lane < BATCH_DECKS; lane += SIMD_BYTES) {
        for (int first = 0; first < local.cards; first += 8) {
            U64s rows[8];
            settle_ranks(ranks, first, lane, local.cards, rows);
            transpose_squares(rows);
            uint8_t *out = batch_deck(&local, lane) + first;
            for (int square = 0; square < SIMD_64S; square++)
#pragma GCC unroll 8
                for (int i = 0; i < 8; i++, out += local.stride)
                    memcpy(out, (uint64_t *)&rows[i] + square, 8);
        }
    }
}
