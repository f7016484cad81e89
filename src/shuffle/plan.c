#include "shuffle/plan.h"

#include <stdlib.h>

#include "base/memory.h"

struct PlanOrder {
    PlanOrder *next;
    uint16_t from[];
};

typedef struct {
    Plan *plan;
    const Step *steps;
    Batch batch;
    const uint16_t *fixed[MAX_STEPS]; /* each step's rearrangement, once it is known */

    uint16_t pending[MAX_CARDS]; /* the fixed moves since the last random one */

} Planner;

static bool is_fixed(const Move *move, const Args *args)
{
    return move_entropy(move, args).bits == 0;
}

/* Keeps one copy of each rearrangement, however often a group repeats it. */
static const uint16_t *keep_order(Plan *plan, const uint16_t *from)
{
    size_t size = sizeof *from * (size_t)plan->cards;
    for (PlanOrder *order = plan->orders; order; order = order->next)
        if (memcmp(order->from, from, size) == 0)
            return order->from;
    PlanOrder *order = memory_new(1, sizeof *order + size);
    memcpy(order->from, from, size);
    order->next = plan->orders;
    plan->orders = order;
    return order->from;
}

/* A move without randomness shows its rearrangement by being done once. */
static void fold_move(Planner *planner, const Step *step, const Args *args)
{
    const int cards = args->cards;
    const uint16_t **from = &planner->fixed[step - planner->steps];
    uint16_t order[MAX_CARDS];
    if (!*from) {
        batch_fill(&planner->batch, planner->plan->unmoved);
        move_apply(step->move, args, &planner->batch);
        batch_get(&planner->batch, 0, order);
        *from = keep_order(planner->plan, order);
    }
    for (int i = 0; i < cards; i++)
        order[i] = planner->pending[(*from)[i]];
    memcpy(planner->pending, order, sizeof *order * (size_t)cards);
}

static void flush_pending(Planner *planner)
{
    Plan *plan = planner->plan;
    const size_t size = sizeof *plan->start * (size_t)plan->cards;
    if (memcmp(planner->pending, planner->plan->unmoved, size) == 0)
        return;
    if (plan->length == 0)
        memcpy(plan->start, planner->pending, size);
    else
        plan->operations[plan->length++] = (Operation){.from = keep_order(plan, planner->pending)};
    memcpy(planner->pending, planner->plan->unmoved, size);
}

static bool add_move(const Step *step, void *context)
{
    Planner *planner = context;
    Plan *plan = planner->plan;
    const Args args = step_args(step, plan->cards);
    if (is_fixed(step->move, &args)) {
        fold_move(planner, step, &args);
    } else {
        flush_pending(planner);
        plan->operations[plan->length++] = (Operation){.move = step->move, .args = args};
    }
    return true;
}

void plan_init(Plan *plan, const Sequence *sequence, int cards)
{
    Planner planner = {.plan = plan,
                       .steps = sequence->steps,
                       .batch = batch_of(cards, shuffle_kernels(CPU_PORTABLE))};
    *plan = (Plan){.cards = cards,
                   .operations = memory_new((size_t)sequence_moves(sequence), sizeof(Operation))};
    rng_seed(&planner.batch.rng, &planner.batch.lanes, 0, 0);
    order_reset(plan->start, cards);
    order_reset(plan->unmoved, cards);
    order_reset(planner.pending, cards);
    sequence_walk(sequence, add_move, &planner);
    flush_pending(&planner);
    batch_release(&planner.batch);
}

void plan_release(Plan *plan)
{
    while (plan->orders) {
        PlanOrder *next = plan->orders->next;
        free(plan->orders);
        plan->orders = next;
    }
    free(plan->operations);
}

const uint16_t *plan_origin(const Plan *plan)
{
    return plan->length > 0 ? plan->start : plan->unmoved;
}

void operation_apply(const Operation *operation, Batch *batch)
{
    if (!operation->move) {
        batch->kernels->arrange(batch, operation->from);
    } else if (operation->args.cards == batch->cards) {
        move_apply(operation->move, &operation->args, batch);
    } else {
        Batch packet = batch_packet(batch, operation->args.cards);
        move_apply(operation->move, &operation->args, &packet);
        batch_follow(batch, &packet, operation->first);
    }
}

static bool is_cancelled(const atomic_bool *cancel)
{
    return cancel && atomic_load_explicit(cancel, memory_order_relaxed);
}

bool plan_run(const Plan *plan, Batch *batch, uint64_t seed, uint64_t number,
              const atomic_bool *cancel)
{
    rng_seed(&batch->rng, &batch->lanes, seed, number);
    batch_fill(batch, plan->start);
    for (int i = 0; !is_cancelled(cancel); i++) {
        if (i == plan->length)
            return true;
        operation_apply(&plan->operations[i], batch);
    }
    return false;
}

void plan_run_step(const Step *step, Batch *batch)
{
    const Batch before = *batch;
    Args args = step_args(step, batch->cards);
    move_apply(step->move, &args, batch);
    if (is_fixed(step->move, &args)) {
        batch->rng = before.rng;
        batch->lanes = before.lanes;
    }
}
