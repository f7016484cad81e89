/* Linear algebra on the probes of a PairTable, one row of cells at a time. A row is short enough to
 * add up in floats. */
#pragma once

#include "base/simd.h"
#include "stats/kernels/kernels.h"

SIMD void dot_cells(Probes *sum, const Probes *a, const Probes *b, int count)
{
    Probes sums[PROBE_PADDING] = {{0}};
    for (int first = 0; first < count; first += PROBE_PADDING)
#pragma GCC unroll 4
        for (int i = 0; i < PROBE_PADDING; i++)
            sums[i] += a[first + i] * b[first + i];
    *sum = (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

SIMD void dot_probes(Probes dots[PROBES], const Probes *a, const Probes *b, int count)
{
    Probes sums[PROBES] = {{0}};
    for (int cell = 0; cell < count; cell++)
#pragma GCC unroll 8
        for (int i = 0; i < PROBES; i++)
            sums[i] += a[cell][i] * b[cell];
    memcpy(dots, sums, sizeof sums);
}

SIMD void mix_probes(Probes *out, float kept, const Probes *in, const Probes weights[PROBES],
                     int count)
{
    for (int cell = 0; cell < count; cell++) {
        Probes sum = out[cell] * kept;
#pragma GCC unroll 8
        for (int i = 0; i < PROBES; i++)
            sum -= in[cell][i] * weights[i];
        out[cell] = sum;
    }
}

SIMD void add_row(Probes *row_sum, Probes *column_sums, const Probes *row, int count)
{
    Probes sum = {0};
    for (int cell = 0; cell < count; cell++) {
        sum += row[cell];
        column_sums[cell] += row[cell];
    }
    *row_sum = sum;
}

SIMD void shift_row(Probes *row, const Probes *shift, const Probes *column_shifts, float scale,
                    int count)
{
    const Probes all = *shift;
    for (int cell = 0; cell < count; cell++)
        row[cell] = (row[cell] - all - column_shifts[cell]) * scale;
}
