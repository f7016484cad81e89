/* The inner loops of the statistics, built once for each level of processor. Every build gives
 * identical results. */
#pragma once

#include "base/cpu.h"
#include "shuffle/batch.h"
#include "stats/statistic.h"

/* One number for each deck of a batch. */
typedef int16_t Row[BATCH_DECKS];

/* A batch with one deck in each column, so that a vector works on many decks at once. */
typedef struct {
    int cards;
    Row *card_at;  /* by place */
    Row *place_of; /* by card */
} Columns;

typedef struct {
    void (*measure)(const Columns *columns, const Batch *batch,
                    uint32_t values[STATISTIC_COUNT][BATCH_DECKS]);
    /* In the top `hand` cards: pairs c, c+1, and cards from the last `revealed`. */
    void (*hands)(const Columns *columns, int hand, int revealed, Row runs, Row seen);
} StatsKernels;

const StatsKernels *stats_kernels(CpuLevel level);

extern const StatsKernels stats_kernels_avx2, stats_kernels_avx512;
