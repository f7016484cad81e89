#include "stats/pairs/move_sampler.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "shuffle/kernels/kernels.h"

static bool is_uniform_cut(const Operation *operation, int cards)
{
    return operation->move && operation->args.cards == cards &&
           move_role(operation->move, &operation->args) == ROLE_UNIFORM_CUT;
}

Stretch stretch_at(const Plan *plan, int first, int end)
{
    Stretch stretch = {&plan->operations[first], .kind = STRETCH_FIXED};
    if (stretch.first->args.prelude)
        return (Stretch){stretch.first, 1, STRETCH_PRELUDE};
    if (is_uniform_cut(stretch.first, plan->cards))
        return (Stretch){stretch.first, 1, STRETCH_UNIFORM_CUT};
    /* Packets come from the top down, so one that begins above the last one's end is a repeat. */
    for (int shuffled = 0; first + stretch.length < end; stretch.length++) {
        const Operation *next = &stretch.first[stretch.length];
        if (!next->move)
            continue;
        if (next->first < shuffled || is_uniform_cut(next, plan->cards))
            break;
        shuffled = next->first + next->args.cards;
        stretch.kind = STRETCH_RANDOM;
    }
    return stretch;
}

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

static bool is_same(const Stretch *a, const Stretch *b)
{
    if (a->length != b->length)
        return false;
    for (const Operation *x = a->first, *y = b->first; x < a->first + a->length; x++, y++)
        if (x->move != y->move || x->from != y->from || x->first != y->first ||
            x->args.cards != y->args.cards ||
            memcmp(x->args.values, y->args.values, sizeof x->args.values) != 0)
            return false;
    return true;
}

/* Takes up to `wanted` decks that have not been used, and returns their number. A batch serves
 * every repeat of its stretch until it runs out. */
static int draw(MoveSampler *sampler, const Stretch *stretch, int wanted, bool inverted)
{
    const int count = MIN(wanted, BATCH_DECKS);
    if (sampler->used + count > BATCH_DECKS || !is_same(stretch, &sampler->drawn)) {
        batch_fill(&sampler->batch, sampler->unmoved);
        for (int i = 0; i < stretch->length; i++)
            operation_apply(&stretch->first[i], &sampler->batch);
        sampler->drawn = *stretch;
        sampler->used = 0;
    }
    for (int deck = 0; deck < count; deck++) {
        uint16_t order[MAX_CARDS];
        uint16_t *kept = sampler->decks + (ptrdiff_t)deck * sampler->side;
        batch_get(&sampler->batch, sampler->used++, inverted ? order : kept);
        for (int place = 0; inverted && place < sampler->batch.cards; place++)
            kept[order[place]] = (uint16_t)place;
    }
    return count;
}

int move_sampler_move(MoveSampler *sampler, const Stretch *stretch, int wanted, bool backwards,
                      PairTable *out, const PairTable *in)
{
    if (stretch->kind == STRETCH_PRELUDE)
        pair_table_average(out, in, stretch->first->args.prelude);
    if (stretch->kind == STRETCH_UNIFORM_CUT)
        pair_table_cut(out, in);
    if (stretch->kind == STRETCH_PRELUDE || stretch->kind == STRETCH_UNIFORM_CUT)
        return 1;
    const int decks = stretch->kind == STRETCH_FIXED ? 1 : wanted;
    for (int done = 0, count = 0; done < decks; done += count) {
        count = draw(sampler, stretch, decks - done, backwards);
        (in->rows == 1 ? sampler->kernels->add_moved_cards : sampler->kernels->add_moved_pairs)(
            out->cells, in->cells, in->side, sampler->decks, count, done == 0);
    }
    return decks;
}

/* Sorts the order on the way: each swap changes the sign. */
static int sign_of(uint16_t *order, int cards)
{
    int sign = 1;
    for (int place = 0; place < cards; place++)
        for (; order[place] != place; sign = -sign)
            order_swap(order, place, order[place]);
    return sign;
}

double move_sampler_sign(MoveSampler *sampler, const Stretch *stretch, int wanted)
{
    const int cards = sampler->batch.cards;
    if (stretch->kind == STRETCH_PRELUDE)
        return 0;
    if (stretch->kind == STRETCH_UNIFORM_CUT) /* every cut of an odd deck is even */
        return cards % 2;
    const int decks = stretch->kind == STRETCH_FIXED ? 1 : wanted;
    int sum = 0;
    for (int done = 0, count = 0; done < decks; done += count) {
        count = draw(sampler, stretch, decks - done, false);
        for (int deck = 0; deck < count; deck++)
            sum += sign_of(sampler->decks + (ptrdiff_t)deck * sampler->side, cards);
    }
    return (double)sum / decks;
}
