/* The inner loops of the statistics, built once for each level of processor. Every build gives
 * identical results. */
#pragma once

#include "base/cpu.h"
#include "shuffle/batch.h"
#include "stats/fair/statistic.h"

/* One number for each deck of a batch. */
typedef int16_t Row[BATCH_DECKS];

/* A batch with one deck in each column, so that a vector works on many decks at once. */
typedef struct {
    int cards;
    Row *card_at;          /* by place */
    Row *place_of;         /* by card */
    const uint16_t *start; /* cards are numbered by their place in this order */
} Columns;

/* A table of counts, each of which is `low` + `high`. */
typedef struct {
    uint8_t *low;
    uint32_t *high;
} Cells;

/* Adds one. In a deck that is `wide` that seldom touches more than the byte, so that its large
 * tables take a quarter of the cache. */
ALWAYS_INLINE void cells_count(Cells cells, size_t index, bool wide)
{
    if (!wide)
        cells.high[index]++;
    else if (__builtin_expect(++cells.low[index] == 0, 0))
        cells.high[index] += UINT8_MAX + 1;
}

enum { PROBES = 8, PROBE_PADDING = 4, MAX_PAIRS_CARDS = 512 };

/* One cell of a PairTable. A probe is a test vector of the trace estimate; eight go side by side.
 */
typedef float Probes __attribute__((vector_size(PROBES * sizeof(float))));

typedef struct {
    /* Transposes a batch. It writes whole groups of 8 rows. */
    void (*make_columns)(Row *card_at, const Batch *batch);
    /* For each deck from `first` to before `end`, adds one to cells[row * stride + column]. */
    void (*count_pairs)(Cells cells, const Row rows, int stride, const Row columns, int first,
                        int end);
    /* For each of the first `count` cards a, adds one to cells[a * stride + gap - 1]. The gap is to
     * card a + `apart`; both it and the cards' numbers go round the deck. */
    void (*count_gaps)(uint32_t *cells, int stride, const Columns *columns, int apart, int count,
                       int first, int end);
    /* For each b up to each a, adds to cells[a(a+1)/2 + b] the decks with rows[b] <= rows[a]. */
    void (*count_precedence)(uint32_t *cells, Row *rows, int count, int first, int end);
    /* Every statistic of every deck. */
    void (*measure)(const Columns *columns, uint32_t values[STATISTIC_COUNT][BATCH_DECKS]);
    /* In the top `hand` cards: pairs c, c+1, and those that began among the last `revealed`. */
    void (*hands)(const Columns *columns, int hand, int revealed, Row runs, Row seen);
    /* For each deck f, adds in[f[a]] to out[a], or in[f[a]][f[b]] to out[a][b]. Decks and rows are
     * `side` long, a multiple of PROBE_PADDING. If `fresh`, `out` is taken to be zeros. */
    void (*add_moved_cards)(Probes *out, const Probes *in, int side, const uint16_t *decks,
                            int count, bool fresh);
    void (*add_moved_pairs)(Probes *out, const Probes *in, int side, const uint16_t *decks,
                            int count, bool fresh);
    /* The rest work on a row of `count` cells. These two give the dot product of each probe of `a`
     * with the same probe of `b`, and with every probe of `b`. */
    void (*dot_cells)(Probes *sum, const Probes *a, const Probes *b, int count);
    void (*dot_probes)(Probes dots[PROBES], const Probes *a, const Probes *b, int count);
    /* Probe j of `out` becomes `kept` of itself, less weights[i][j] of each probe i of `in`. */
    void (*mix_probes)(Probes *out, float kept, const Probes *in, const Probes weights[PROBES],
                       int count);
    /* Sums a row, and adds it to the sums of the columns. */
    void (*add_row)(Probes *row_sum, Probes *column_sums, const Probes *row, int count);
    /* Takes its row's and its column's shift from each cell, and scales what is left. */
    void (*shift_row)(Probes *row, const Probes *shift, const Probes *column_shifts, float scale,
                      int count);
} StatsKernels;

/* The table, in a file that has included every kernel. */
#define STATS_KERNELS                                                                             \
    {                                                                                             \
        make_columns, count_pairs, count_gaps, count_precedence, measure, hands, add_moved_cards, \
            add_moved_pairs, dot_cells, dot_probes, mix_probes, add_row, shift_row                \
    }

const StatsKernels *stats_kernels(CpuLevel level);

extern const StatsKernels stats_kernels_avx2, stats_kernels_avx512;
