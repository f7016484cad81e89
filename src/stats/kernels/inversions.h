/* Counting the pairs of cards that are out of order. */
#pragma once

#include "base/limits.h"
#include "base/simd.h"
#include "stats/kernels/kernels.h"

SIMD_INLINE I16s lanes_at(const int16_t *row, int lane)
{
    return *(const I16s *)(row + lane);
}

SIMD_INLINE void add_lanes(uint32_t *values, I16s counts)
{
    int16_t plain[SIMD_16S];
    memcpy(plain, &counts, sizeof plain);
    for (int lane = 0; lane < SIMD_16S; lane++)
        values[lane] += (uint16_t)plain[lane];
}

enum { BYTE_LANE_CARDS = 128 };

/* In a small deck it is quickest to compare every pair, a whole vector of decks at a time. Cards
 * are packed into bytes, deck d beside deck d + BATCH_DECKS/2, and four are held in registers. */
SIMD_INLINE void compare_all_pairs(const Columns *columns, int lane, uint32_t *values)
{
    enum { HELD = 4, HALF = BATCH_DECKS / 2 };
    const int cards = columns->cards;
    I8s rows[BYTE_LANE_CARDS + HELD];
    for (int place = 0; place < cards; place++)
        rows[place] = (I8s)(lanes_at(columns->card_at[place], lane) |
                            lanes_at(columns->card_at[place], lane + HALF) << 8);
    for (int place = cards; place < cards + HELD; place++)
        rows[place] = (I8s){0} + INT8_MAX; /* in order with every card */

    U16s low = {0};
    U16s high = {0};
    for (int first = 0; first < cards; first += HELD) {
        I8s counts[HELD] = {{0}};
#pragma GCC unroll 4
        for (int i = 0; i < HELD; i++) {
#pragma GCC unroll 4
            for (int j = i + 1; j < HELD; j++)
                counts[i] = simd_count_above(counts[i], rows[first + i], rows[first + j]);
        }
        for (int later = first + HELD; later < cards; later++) {
#pragma GCC unroll 4
            for (int i = 0; i < HELD; i++)
                counts[i] = simd_count_above(counts[i], rows[first + i], rows[later]);
        }
#pragma GCC unroll 4
        for (int i = 0; i < HELD; i++) {
            low += (U16s)counts[i] & 0xff;
            high += (U16s)counts[i] >> 8;
        }
    }
    add_lanes(values + lane, (I16s)low);
    add_lanes(values + lane + HALF, (I16s)high);
}

/* In a large deck, keep the cards seen so far as a bit set. Those higher than the next card are
 * some bits of its own word, and all of the later words. `later` holds that total for each word,
 * and one vector addition raises it for all the words below the card. */
SIMD_INLINE uint32_t count_by_bit_set(const Columns *columns, int deck)
{
    enum { WORDS = DIVIDE_UP(MAX_CARDS, 64) };
    typedef int16_t Totals __attribute__((vector_size(2 * WORDS), aligned(2), may_alias));
    static const int16_t steps[2 * WORDS] = {1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
    uint64_t seen[WORDS] = {0};
    Totals later = {0};
    uint32_t count = 0;
    for (ptrdiff_t place = 0; place < columns->cards; place++) {
        unsigned card = (uint16_t)columns->card_at[place][deck];
        unsigned word = card / 64;
        count += (uint32_t)(bits_count(seen[word] >> card % 64) + later[word]);
        seen[word] |= UINT64_C(1) << card % 64;
        later += *(const Totals *)(steps + WORDS - word);
    }
    return count;
}

SIMD void inversions(const Columns *columns, uint32_t values[BATCH_DECKS])
{
    if (columns->cards <= BYTE_LANE_CARDS) {
        for (int lane = 0; lane < BATCH_DECKS / 2; lane += SIMD_16S)
            compare_all_pairs(columns, lane, values);
        return;
    }
    for (int deck = 0; deck < BATCH_DECKS; deck++)
        values[deck] = count_by_bit_set(columns, deck);
}
