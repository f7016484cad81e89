/* Turning a batch into columns, and counting from them. */
#pragma once

#include "base/simd.h"
#include "stats/kernels/kernels.h"

typedef int16_t Eight __attribute__((vector_size(16), aligned(1), may_alias));

SIMD_INLINE Eight eight_cards(const uint8_t *deck, size_t place, bool wide)
{
    typedef uint8_t Bytes __attribute__((vector_size(16)));
    typedef uint64_t Words __attribute__((vector_size(16)));
    if (wide)
        return *(const Eight *)(deck + 2 * place);
    uint64_t cards = 0;
    memcpy(&cards, deck + place, sizeof cards);
    const Bytes bytes = (Bytes)(Words){cards};
    return (Eight)SIMD_PICK(bytes, (Bytes){0}, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7,
                            23);
}

/* Eight cards of eight decks are a square. Three perfect faros of its 64 cells turn it over. */
SIMD_INLINE void turn_squares(Row *card_at, Batch batch, bool wide)
{
    for (int first = 0; first < BATCH_DECKS; first += 8) {
        for (size_t place = 0; place < (size_t)batch.cards; place += 8) {
            Eight rows[4][8];
#pragma GCC unroll 8
            for (int i = 0; i < 8; i++)
                rows[0][i] = eight_cards(batch_deck(&batch, first + i), place, wide);
#pragma GCC unroll 12
            for (ptrdiff_t step = 0; step < 12; step++) {
                const Eight *top = &rows[step / 4][step % 4];
                Eight *woven = &rows[step / 4 + 1][2 * (step % 4)];
                woven[0] = SIMD_PICK(top[0], top[4], 0, 8, 1, 9, 2, 10, 3, 11);
                woven[1] = SIMD_PICK(top[0], top[4], 4, 12, 5, 13, 6, 14, 7, 15);
            }
#pragma GCC unroll 8
            for (size_t i = 0; i < 8; i++)
                *(Eight *)&card_at[place + i][first] = rows[3][i];
        }
    }
}

SIMD void make_columns(Row *card_at, const Batch *batch)
{
    BY_WIDTH(batch, turn_squares, card_at, *batch);
}

SIMD_INLINE void count_all(Cells cells, const uint32_t *at, bool wide)
{
#pragma GCC unroll 64
    for (int deck = 0; deck < BATCH_DECKS; deck++)
        cells_count(cells, at[deck], wide);
}

/* The cells are worked out in vectors first, which leaves one load and one addition for each. */
SIMD void count_pairs(Cells cells, const Row rows, int stride, const Row columns, int first,
                      int end)
{
    uint32_t at[BATCH_DECKS];
    for (int deck = 0; deck < BATCH_DECKS; deck++)
        at[deck] = (uint32_t)(rows[deck] * (int16_t)stride + columns[deck]);
    if (end - first < BATCH_DECKS)
        for (int deck = first; deck < end; deck++)
            cells.high[at[deck]]++;
    else if (stride > UINT8_MAX)
        count_all(cells, at, true);
    else
        count_all(cells, at, false);
}

SIMD void count_gaps(uint32_t *cells, int stride, const Columns *columns, int apart, int count,
                     int first, int end)
{
    const int cards = columns->cards;
    for (int card = 0; card < count; card++, cells += stride) {
        const int16_t *from = columns->place_of[card];
        const int16_t *to = columns->place_of[card + apart - (card + apart < cards ? 0 : cards)];
        uint16_t at[BATCH_DECKS];
#pragma GCC unroll 8
        for (int lane = 0; lane < BATCH_DECKS; lane += SIMD_16S) {
            const I16s gap = *(const I16s *)(to + lane) - *(const I16s *)(from + lane);
            *(I16s *)(at + lane) = gap - 1 + (gap >> 15 & (int16_t)cards);
        }
#pragma GCC unroll 16
        for (ptrdiff_t deck = first; deck < end; deck++)
            cells[at[deck]]++;
    }
}

SIMD void count_precedence(uint32_t *cells, Row *rows, int count, int first, int end)
{
    for (int a = 0; a < count; a++) {
        Row above; /* 0 in the decks that are not counted, so that nothing is less */
        for (int deck = 0; deck < BATCH_DECKS; deck++)
            above[deck] = (int16_t)(deck >= first && deck < end ? rows[a][deck] + 1 : 0);
#pragma GCC unroll 4
        for (int b = 0; b <= a; b++)
            cells[b] += (uint32_t)simd_count_less(rows[b], above);
        cells += a + 1;
    }
}
