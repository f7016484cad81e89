#include "stats/pairs/move_sampler.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "shuffle/kernels/kernels.h"

MoveSampler move_sampler_of(int cards, CpuLevel level, uint64_t seed, uint64_t stream)
{
    MoveSampler sampler = {.kernels = stats_kernels(level),
                           .batch = batch_of(cards, shuffle_kernels(level)),
                           .side = DIVIDE_UP(cards, PROBE_PADDING) * PROBE_PADDING};
    sampler.decks = memory_new((size_t)sampler.side * BATCH_DECKS, sizeof *sampler.decks);
    order_reset(sampler.unmoved, cards);
    rng_seed(&sampler.batch.rng, &sampler.batch.lanes, seed, ~stream);
    return sampler;
}

void move_sampler_release(MoveSampler *sampler)
{
    free(sampler->decks);
    batch_release(&sampler->batch);
}

static bool is_uniform_cut(const MoveSampler *sampler, const Operation *operation)
{
    return operation->move && operation->args.cards == sampler->batch.cards &&
           move_role(operation->move, &operation->args) == ROLE_UNIFORM_CUT;
}

int move_sampler_needs(const MoveSampler *sampler, const Operation *operation, int wanted)
{
    if (!operation->move)
        return 1;
    return is_uniform_cut(sampler, operation) ? sampler->batch.cards : wanted;
}

void move_sampler_draw(MoveSampler *sampler, const Operation *operation, int first, int count,
                       bool inverted)
{
    const int cards = sampler->batch.cards;
    const bool rotates = is_uniform_cut(sampler, operation);
    if (operation->move && !rotates) {
        batch_fill(&sampler->batch, sampler->unmoved);
        operation_apply(operation, &sampler->batch);
    }
    for (int deck = 0; deck < count; deck++) {
        uint16_t drawn[MAX_CARDS];
        uint16_t *kept = sampler->decks + (ptrdiff_t)deck * sampler->side;
        uint16_t *order = inverted ? drawn : kept;
        if (!operation->move)
            memcpy(order, operation->from, sizeof *order * (size_t)cards);
        else if (!rotates)
            batch_get(&sampler->batch, deck, order);
        for (int place = 0; rotates && place < cards; place++)
            order[place] = (uint16_t)((place + first + deck) % cards);
        for (int place = 0; inverted && place < cards; place++)
            kept[drawn[place]] = (uint16_t)place;
    }
}

void move_sampler_add_moved(const MoveSampler *sampler, int count, PairTable *out,
                            const PairTable *in)
{
    (in->rows == 1 ? sampler->kernels->add_moved_cards : sampler->kernels->add_moved_pairs)(
        out->cells, in->cells, in->side, sampler->decks, count);
}

/* Sorts each order on the way: each swap changes the sign. */
int move_sampler_add_signs(MoveSampler *sampler, int count)
{
    int sum = 0;
    for (int deck = 0; deck < count; deck++) {
        uint16_t *order = sampler->decks + (ptrdiff_t)deck * sampler->side;
        int sign = 1;
        for (int place = 0; place < sampler->batch.cards; place++)
            for (; order[place] != place; sign = -sign)
                order_swap(order, place, order[place]);
        sum += sign;
    }
    return sum;
}
