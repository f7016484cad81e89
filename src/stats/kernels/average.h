/* Moving a table of pairs by many decks at once, which is nearly all the work of the estimate from
 * pairs.
 *
 * Each cell of the result is a sum of cells from all over the table. A patch of the result stays in
 * registers while the decks go by, so each index is loaded once for several cells. */
#pragma once

#include "base/simd.h"
#include "stats/kernels/kernels.h"

SIMD void add_moved_cards(Probes *out, const Probes *in, int side, const uint16_t *decks, int count)
{
    for (const uint16_t *deck = decks; deck < decks + (ptrdiff_t)count * side; deck += side)
#pragma GCC unroll 4
        for (int a = 0; a < side; a++)
            out[a] += in[deck[a]];
}

SIMD void add_moved_pairs(Probes *out, const Probes *in, int side, const uint16_t *decks, int count)
{
    enum { ROWS = 2, COLUMNS = PROBE_PADDING };
    for (ptrdiff_t a = 0; a < side; a += ROWS) {
        for (ptrdiff_t b = 0; b < side; b += COLUMNS) {
            Probes sums[ROWS][COLUMNS] = {{{0}}};
            for (const uint16_t *deck = decks; deck < decks + (ptrdiff_t)count * side;
                 deck += side) {
#pragma GCC unroll 4
                for (int j = 0; j < COLUMNS; j++) {
                    const Probes *column = in + deck[b + j];
#pragma GCC unroll 2
                    for (int i = 0; i < ROWS; i++)
                        sums[i][j] += column[(ptrdiff_t)deck[a + i] * side];
                }
            }
#pragma GCC unroll 8
            for (int cell = 0; cell < ROWS * COLUMNS; cell++)
                out[(a + cell / COLUMNS) * side + b + cell % COLUMNS] +=
                    sums[cell / COLUMNS][cell % COLUMNS];
        }
    }
}
