#include "stats/pairs/sketch.h"

#include <stdlib.h>
#include <string.h>

enum { SKETCH_DECKS = 32 };

Sketch sketch_of(MoveSampler *sampler)
{
    Sketch sketch = {.signs = {1, 1}};
    for (int i = 0; i < SKETCH_TABLES; i++) {
        for (int pass = 0; pass <= SKETCH_PASSES; pass++)
            sketch.tables[pass][i] = pair_table_of(sampler->batch.cards, i == 0 ? 2 : 1);
        pair_table_randomise(&sketch.tables[0][i], &sampler->batch.rng);
        pair_table_copy(&sketch.tables[1][i], &sketch.tables[0][i]);
    }
    return sketch;
}

void sketch_release(Sketch *sketch)
{
    for (int pass = 0; pass <= SKETCH_PASSES; pass++)
        for (int i = 0; i < SKETCH_TABLES; i++)
            free(sketch->tables[pass][i].cells);
}

void sketch_copy(Sketch *to, const Sketch *from)
{
    for (int pass = 0; pass < SKETCH_PASSES; pass++) {
        to->signs[pass] = from->signs[pass];
        for (int i = 0; i < SKETCH_TABLES; i++)
            pair_table_copy(&to->tables[pass][i], &from->tables[pass][i]);
    }
}

static void advance_pass(Sketch *sketch, int pass, MoveSampler *sampler, const Operation *operation)
{
    PairTable *tables = sketch->tables[pass];
    PairTable *moved = sketch->tables[SKETCH_PASSES];
    const int wanted = move_sampler_needs(sampler, operation, SKETCH_DECKS);
    int signs = 0;
    for (int i = 0; i < SKETCH_TABLES; i++)
        pair_table_clear(&moved[i]);
    for (int done = 0; done < wanted; done += BATCH_DECKS) {
        const int count = MIN(wanted - done, BATCH_DECKS);
        move_sampler_draw(sampler, operation, done, count, false);
        for (int i = 0; i < SKETCH_TABLES; i++)
            move_sampler_add_moved(sampler, count, &moved[i], &tables[i]);
        signs += move_sampler_add_signs(sampler, count);
    }
    sketch->signs[pass] *= (double)signs / wanted;
    for (int i = 0; i < SKETCH_TABLES; i++) {
        const PairTable spare = tables[i];
        tables[i] = moved[i];
        moved[i] = spare;
        pair_table_purify(&tables[i], 1.0F / (float)wanted);
    }
}

void sketch_advance(Sketch *sketch, MoveSampler *sampler, const Plan *plan)
{
    const Operation start = {.from = plan->start};
    const bool moved = memcmp(plan->start, plan->unmoved, sizeof plan->start) != 0;
    for (int i = -moved; i < plan->length; i++)
        for (int pass = 0; pass < SKETCH_PASSES; pass++)
            advance_pass(sketch, pass, sampler, i < 0 ? &start : &plan->operations[i]);
}

double sketch_signal(const Sketch *sketch)
{
    double signal = sketch->signs[0] * sketch->signs[1];
    for (int i = 0; i < SKETCH_TABLES; i++)
        signal += pair_table_dimension(&sketch->tables[0][i]) *
                  pair_table_dot(&sketch->tables[0][i], &sketch->tables[1][i]) /
                  (PROBES * (i == 0 ? 1 : SKETCH_TABLES - 1));
    return signal;
}
