/* Statistics of many decks at once, a deck to a lane. A comparison gives -1 where it holds, so
 * subtracting it counts. */
#pragma once

#include "stats/kernels/inversions.h"

SIMD_INLINE void measure_footrule(const Columns *columns, int lane, uint32_t *values)
{
    enum { STRETCH = 32 }; /* cards whose distances surely fit a lane */
    for (int first = 0; first < columns->cards; first += STRETCH) {
        I16s sum = {0};
        for (int card = first; card < MIN(first + STRETCH, columns->cards); card++) {
            I16s moved = lanes_at(columns->place_of[card], lane) - (int16_t)columns->start[card];
            I16s sign = moved >> 15;
            sum += (moved ^ sign) - sign;
        }
        add_lanes(values + lane, sum);
    }
}

SIMD_INLINE void measure_successors(const Columns *columns, int lane,
                                    uint32_t values[STATISTIC_COUNT][BATCH_DECKS])
{
    const I16s first = lanes_at(columns->place_of[0], lane);
    I16s before = first;
    I16s fixed = -(first == 0);
    I16s breaks = {0};
    I16s kept = {0};
    for (int card = 1; card < columns->cards; card++) {
        I16s place = lanes_at(columns->place_of[card], lane);
        fixed -= place == (int16_t)card;
        breaks -= place < before;
        kept -= place == before + 1;
        before = place;
    }
    add_lanes(values[STATISTIC_FIXED] + lane, fixed);
    add_lanes(values[STATISTIC_KEPT] + lane, kept);
    add_lanes(values[STATISTIC_RISING] + lane, breaks + 1);
    add_lanes(values[STATISTIC_CYCLIC] + lane, breaks - (first < before));
}

SIMD_INLINE void measure_turns(const Columns *columns, int lane, uint32_t *values)
{
    I16s turns = {0};
    for (int place = 1; place < columns->cards - 1; place++) {
        I16s card = lanes_at(columns->card_at[place], lane);
        I16s from_above = card - lanes_at(columns->card_at[place - 1], lane);
        I16s to_below = lanes_at(columns->card_at[place + 1], lane) - card;
        turns -= (from_above ^ to_below) >> 15;
    }
    add_lanes(values + lane, turns);
}

SIMD void measure(const Columns *columns, uint32_t values[STATISTIC_COUNT][BATCH_DECKS])
{
    memset(values, 0, STATISTIC_COUNT * sizeof *values);
    for (int lane = 0; lane < BATCH_DECKS; lane += SIMD_16S) {
        measure_footrule(columns, lane, values[STATISTIC_FOOTRULE]);
        measure_successors(columns, lane, values);
        measure_turns(columns, lane, values[STATISTIC_TURNING]);
    }
    inversions(columns, values[STATISTIC_INVERSIONS]);
}

SIMD void hands(const Columns *columns, int hand, int revealed, Row runs, Row seen)
{
    for (int lane = 0; lane < BATCH_DECKS; lane += SIMD_16S) {
        I16s pairs = {0};
        I16s known = {0};
        for (int upper = 0; upper < hand; upper++) {
            I16s card = lanes_at(columns->card_at[upper], lane);
            for (int other = 0; other < hand; other++)
                pairs -= lanes_at(columns->card_at[other], lane) == card + 1;
        }
        for (int card = 0; revealed > 0 && card < columns->cards; card++)
            if (columns->start[card] >= columns->cards - revealed)
                known -= lanes_at(columns->place_of[card], lane) < (int16_t)hand;
        *(I16s *)(runs + lane) = pairs;
        *(I16s *)(seen + lane) = known;
    }
}
