/* Draws sample decks of a stretch of a plan. Its effect on a PairTable is taken to be their mean
 * effect. */
#pragma once

#include "shuffle/plan.h"
#include "stats/pairs/pair_table.h"

/* Operations in a row that are sampled together, for the cost of one. Of their random moves, no two
 * are on the same packet: decks of two moves in a row would have to be many times as many. */
typedef struct {
    const Operation *first;
    int length;
    enum { STRETCH_FIXED, STRETCH_RANDOM, STRETCH_UNIFORM_CUT, STRETCH_PRELUDE } kind;
} Stretch;

/* The longest stretch that begins with operation `first` and ends by `end`. */
Stretch stretch_at(const Plan *plan, int first, int end);

typedef struct {
    const StatsKernels *kernels;
    Batch batch;
    Stretch drawn; /* that the batch's decks are of */
    int used;      /* of those decks */
    int side;
    uint16_t *decks; /* up to a batch of them, `side` apart */
    uint16_t unmoved[MAX_CARDS];
} MoveSampler;

/* Its random streams count down and the trials' count up, so the two are independent. */
MoveSampler move_sampler_of(int cards, CpuLevel level, uint64_t seed, uint64_t stream);
void move_sampler_release(MoveSampler *sampler);

/* Sets `out` to the sum of the table as some decks of the stretch move it, and returns their
 * number. That is `wanted`, or 1 where the mean is known exactly. */
int move_sampler_move(MoveSampler *sampler, const Stretch *stretch, int wanted, bool backwards,
                      PairTable *out, const PairTable *in);

/* The mean sign of the stretch, from up to `wanted` decks. */
double move_sampler_sign(MoveSampler *sampler, const Stretch *stretch, int wanted);
