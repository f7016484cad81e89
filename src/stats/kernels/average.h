/* The inner loop of the estimate from pairs, which averages a table of pairs over many sample
 * shuffles.
 *
 * Each cell of the result is a sum of cells from all over the table. A patch of the result stays in
 * registers while the decks go by, so each index is loaded once for several cells. */
#pragma once

#include "base/simd.h"
#include "stats/kernels/kernels.h"

SIMD void add_moved_cards(Probes *out, const Probes *in, int side, const uint16_t *decks, int count,
                          bool fresh)
{
    if (fresh)
        memset(out, 0, sizeof *out * (size_t)side);
    for (const uint16_t *deck = decks; deck < decks + (ptrdiff_t)count * side; deck += side)
#pragma GCC unroll 4
        for (int a = 0; a < side; a++)
            out[a] += in[deck[a]];
}

enum { PATCH_ROWS = 2, PATCH_COLUMNS = PROBE_PADDING };

/* `rows` has, for each deck, the rows that the patch comes from. */
SIMD_INLINE void add_patch(Probes *out, const Probes *rows[][PATCH_ROWS], ptrdiff_t side,
                           const uint16_t *columns, int count, bool fresh)
{
    Probes sums[PATCH_ROWS * PATCH_COLUMNS];
#pragma GCC unroll 8
    for (int i = 0; i < COUNT_OF(sums); i++)
        sums[i] = fresh ? (Probes){0} : out[i % PATCH_ROWS * side + i / PATCH_ROWS];
    for (int deck = 0; deck < count; deck++, columns += side) {
#pragma GCC unroll 8
        for (int i = 0; i < COUNT_OF(sums); i++)
            sums[i] += rows[deck][i % PATCH_ROWS][columns[i / PATCH_ROWS]];
    }
#pragma GCC unroll 8
    for (int i = 0; i < COUNT_OF(sums); i++)
        out[i % PATCH_ROWS * side + i / PATCH_ROWS] = sums[i];
}

SIMD void add_moved_pairs(Probes *out, const Probes *in, int side, const uint16_t *decks, int count,
                          bool fresh)
{
    for (ptrdiff_t a = 0; a < side; a += PATCH_ROWS) {
        const Probes *rows[BATCH_DECKS][PATCH_ROWS];
        for (ptrdiff_t deck = 0; deck < count; deck++)
            for (int i = 0; i < PATCH_ROWS; i++)
                rows[deck][i] = in + (ptrdiff_t)decks[deck * side + a + i] * side;
        for (ptrdiff_t b = 0; b < side; b += PATCH_COLUMNS)
            add_patch(out + a * side + b, rows, side, decks + b, count, fresh);
    }
}
