/* Counts batches of decks for one thread. Its cells are narrow, to stay in the cache, and
 * must be emptied into a Tally whenever it is full. */
#pragma once

#include "shuffle/batch.h"
#include "stats/count/hand_list.h"
#include "stats/count/tally.h"
#include "stats/kernels/kernels.h"

typedef struct {
    TallyShape shape;
    TallyLayout layout;
    uint32_t trials;
    Cells cells;
    uint16_t rank[MAX_CARDS]; /* each card's place in the starting order */
    bool renumbers;           /* those are not the cards' own numbers */
    Columns columns;
    const StatsKernels *kernels;
    HandList *hands; /* where to list the hands, or NULL; the owner sets it */
    uint64_t number; /* of the batch that is being counted */
} Counter;

/* `start` is the order before the first random move, and must outlive the counter. Statistics are
 * measured from it; only the matrices and the footrule use the cards' own numbers. */
bool counter_init(Counter *counter, TallyShape shape, const uint16_t *start, CpuLevel level,
                  Error *error);
void counter_release(Counter *counter);

/* Counts decks first..end-1 of batch `number`, from 0. The counter must not be full, and
 * the batch's other decks must be orders too. */
void counter_add(Counter *counter, const Batch *batch, uint64_t number, int first, int end);

bool counter_is_full(const Counter *counter);
void counter_empty_into(Counter *counter, Tally *tally);

/* The passes that counter_add makes, in order; listed so that the benchmark can time each. */
typedef struct {
    const char *name;
    Coverage needs;
    void (*count)(Counter *counter, const Batch *batch, int first, int end);
} CounterPass;

/* NULL past the last. */
const CounterPass *counter_pass(int index);
