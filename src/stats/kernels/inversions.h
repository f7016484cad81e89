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

enum { BYTE_LANE_CARDS = 128, HELD = 4, GROUP_BITS = 6, GROUP = 1 << GROUP_BITS };

/* In a small deck it is quickest to compare every pair, a whole vector of decks at a time. Cards
 * are packed into bytes, deck d beside deck d + BATCH_DECKS/2, and four are held in registers. */
SIMD_INLINE void compare_all_pairs(const Columns *columns, int lane, uint32_t *values)
{
    enum { HALF = BATCH_DECKS / 2 };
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

/* A large deck's cards are taken in groups, by their numbers. This compares the pairs of one. */
SIMD_INLINE U16s compare_in_group(const Columns *columns, int lane, int low, int high)
{
    I16s counts[2] = {{0}};
    for (int card = low; card < high - 1; card += 2) {
        const I16s first = lanes_at(columns->place_of[card], lane);
        const I16s second = lanes_at(columns->place_of[card + 1], lane);
        counts[0] = simd_add_above(counts[0], first, second, (I16s){0} + 1);
#pragma GCC unroll 2
        for (int later = card + 2; later < high; later++) {
            const I16s place = lanes_at(columns->place_of[later], lane);
            counts[0] = simd_add_above(counts[0], first, place, (I16s){0} + 1);
            counts[1] = simd_add_above(counts[1], second, place, (I16s){0} + 1);
        }
    }
    return (U16s)(counts[0] + counts[1]);
}

/* Going down the deck, each card adds the cards of higher groups that have gone by. This does it
 * for HELD groups, from card `low` on. A group's sum fits a lane. */
SIMD_INLINE void compare_with_higher(const Columns *columns, int lane, int low, uint32_t *values)
{
    I16s higher[HELD] = {{0}};
    I16s counts[HELD] = {{0}};
    for (int place = 0; place < columns->cards; place++) {
        const I16s card = lanes_at(columns->card_at[place], lane) - (int16_t)low;
        const I16s group = card >> GROUP_BITS;
#pragma GCC unroll 4
        for (int i = 0; i < HELD; i++) {
            counts[i] = simd_add_equal(counts[i], group, (I16s){0} + (int16_t)i, higher[i]);
            higher[i] = simd_add_above(higher[i], group, (I16s){0} + (int16_t)i, (I16s){0} + 1);
        }
    }
#pragma GCC unroll 4
    for (int i = 0; i < HELD; i++)
        add_lanes(values + lane, counts[i]);
}

SIMD void inversions(const Columns *columns, uint32_t values[BATCH_DECKS])
{
    const int cards = columns->cards;
    if (cards <= BYTE_LANE_CARDS) {
        for (int lane = 0; lane < BATCH_DECKS / 2; lane += SIMD_16S)
            compare_all_pairs(columns, lane, values);
        return;
    }
    for (int lane = 0; lane < BATCH_DECKS; lane += SIMD_16S) {
        for (int low = 0; low < cards; low += GROUP)
            add_lanes(values + lane,
                      (I16s)compare_in_group(columns, lane, low, MIN(low + GROUP, cards)));
        for (int low = 0; low + GROUP < cards; low += HELD * GROUP)
            compare_with_higher(columns, lane, low, values);
    }
}
