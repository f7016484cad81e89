/* Draws sample decks of one operation. The operation's effect on a PairTable is taken to be their
 * mean effect. */
#pragma once

#include "shuffle/plan.h"
#include "stats/pairs/pair_table.h"

typedef struct {
    const StatsKernels *kernels;
    Batch batch;
    int side;
    uint16_t *decks; /* up to a batch of them, `side` apart */
    uint16_t unmoved[MAX_CARDS];
} MoveSampler;

/* Its random numbers are independent of the trials': their streams count up, and these count down.
 */
MoveSampler move_sampler_of(int cards, CpuLevel level, uint64_t seed, uint64_t stream);
void move_sampler_release(MoveSampler *sampler);

/* How many decks stand for the operation: one if it is fixed, a uniform cut's rotations so that it
 * flattens exactly, and else as many as are wanted. */
int move_sampler_needs(const MoveSampler *sampler, const Operation *operation, int wanted);
/* Draws `count` of them, from number `first` on. */
void move_sampler_draw(MoveSampler *sampler, const Operation *operation, int first, int count,
                       bool inverted);
/* Adds to `out` the table as each of the drawn decks moves it. */
void move_sampler_add_moved(const MoveSampler *sampler, int count, PairTable *out,
                            const PairTable *in);
/* The sum of the drawn decks' signs. It overwrites the decks. */
int move_sampler_add_signs(MoveSampler *sampler, int count);
