/* A rough chi-square distance that is carried forward move by move.
 *
 * probe.h needs the whole sequence before it starts. A sketch leaves out its first pass, and only
 * moves random signs, so one more move costs one step. It is unbiased but noisy: good for choosing
 * what to measure, never for a verdict. */
#pragma once

#include "stats/pairs/move_sampler.h"

/* Single cards are cheap and their sum is the noisier, so they have several tables. */
enum { SKETCH_TABLES = 5, SKETCH_PASSES = 2 };

typedef struct {
    PairTable tables[SKETCH_PASSES + 1][SKETCH_TABLES]; /* the last row is room to work in */
    double signs[SKETCH_PASSES];
} Sketch;

/* Of a deck that has not been moved. It needs at least 4 cards. */
Sketch sketch_of(MoveSampler *sampler);
void sketch_release(Sketch *sketch);
void sketch_copy(Sketch *to, const Sketch *from);

void sketch_advance(Sketch *sketch, MoveSampler *sampler, const Plan *plan);
double sketch_signal(const Sketch *sketch);
