#include "shuffle/plan.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"

struct PlanOrder {
    PlanOrder *next;
    uint16_t from[];
};

enum { KNOWN_SLOTS = 2048 };

/* The rearrangement that a step without randomness makes of one range of the deck. */
typedef struct {
    const Step *step;
    int first, cards;
    const uint16_t *from;
} Known;

typedef struct {
    Plan *plan;
    Batch batch;
    Known known[KNOWN_SLOTS];
    uint16_t pending[MAX_CARDS]; /* the fixed moves since the last random one */
} Planner;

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
static void fold_move(Planner *planner, const Step *step, const Operation *operation)
{
    const int cards = planner->plan->cards;
    Known *known =
        &planner->known[((uintptr_t)step / sizeof *step + 601 * (size_t)operation->first) %
                        KNOWN_SLOTS];
    uint16_t order[MAX_CARDS];
    if (known->step != step || known->first != operation->first ||
        known->cards != operation->args.cards) {
        batch_fill(&planner->batch, planner->plan->unmoved);
        operation_apply(operation, &planner->batch);
        batch_get(&planner->batch, 0, order);
        *known = (Known){step, operation->first, operation->args.cards,
                         keep_order(planner->plan, order)};
    }
    for (int i = 0; i < cards; i++)
        order[i] = planner->pending[known->from[i]];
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

static void add_steps(Planner *planner, const Step *step, const Step *end, int first, int cards);

/* Adds a step once, whatever its count, for the cards from place `first` on. */
static void add_step(Planner *planner, const Step *step, int first, int cards)
{
    const Move *move = step->move;
    assert(move != &move_my_mash);
    if (move && (move->run || move->arrange)) {
        const Operation operation = {.move = move, .args = step_args(step, cards), .first = first};
        if (move_is_fixed(move, &operation.args)) {
            fold_move(planner, step, &operation);
        } else {
            flush_pending(planner);
            planner->plan->operations[planner->plan->length++] = operation;
        }
    }
    const int top = move && move->divide ? move->divide(cards) : cards;
    add_steps(planner, step + 1, step_next(step), first, top);
    add_steps(planner, step + 1, step_next(step), first + top, cards - top);
}

static void add_steps(Planner *planner, const Step *step, const Step *end, int first, int cards)
{
    for (; step < end && cards >= MIN_CARDS; step = step_next(step))
        for (int i = 0; i < step->count; i++)
            add_step(planner, step, first, cards);
}

void plan_init(Plan *plan, const Sequence *sequence, int cards)
{
    Planner *planner = NEW(Planner);
    *plan =
        (Plan){.cards = cards,
               .operations = memory_new((size_t)sequence_operations(sequence), sizeof(Operation))};
    planner->plan = plan;
    planner->batch = batch_of(cards, shuffle_kernels(CPU_PORTABLE));
    rng_seed(&planner->batch.rng, &planner->batch.lanes, 0, 0);
    order_reset(plan->start, cards);
    order_reset(plan->unmoved, cards);
    order_reset(planner->pending, cards);
    add_steps(planner, sequence->steps, sequence_end(sequence), 0, cards);
    flush_pending(planner);
    batch_release(&planner->batch);
    free(planner);
}

void plan_release(Plan *plan)
{
    while (plan->orders) {
        PlanOrder *next = plan->orders->next;
        free(plan->orders);
        plan->orders = next;
    }
    free(plan->operations);
    free(plan->prelude);
}

/* The prelude is done to `start`, and so comes after the moves that are folded into that. It
 * shuffles the same cards as it would before them. */
void plan_add_prelude(Plan *plan, const Situation *situation)
{
    Prelude prelude;
    prelude_init(&prelude, situation, plan->start, plan->cards);
    if (prelude.length == 0)
        return;
    plan->prelude = NEW_COPY(&prelude);
    plan->operations = memory_resize(plan->operations,
                                     sizeof(Operation) * (size_t)(plan->length + prelude.length));
    memmove(plan->operations + prelude.length, plan->operations,
            sizeof(Operation) * (size_t)plan->length);
    plan->length += prelude.length;
    for (int i = 0; i < prelude.length; i++)
        plan->operations[i] =
            (Operation){&move_prelude, .args = {plan->cards, .prelude = &plan->prelude->steps[i]}};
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

int plan_chancy_length(const Plan *plan)
{
    return plan->length - (plan->length > 0 && !plan->operations[plan->length - 1].move);
}

/* A longer plan folds a closing rearrangement into whatever fixed moves follow it. */
int plan_rewind(const Plan *plan, Batch *batch)
{
    if (plan->prelude &&
        plan->length == plan->prelude->length) /* the longer one's start may differ */
        return 0;
    if (plan_chancy_length(plan) < plan->length)
        batch_flip(batch);
    return plan_chancy_length(plan);
}

bool plan_run(const Plan *plan, Batch *batch, uint64_t seed, uint64_t number,
              const atomic_bool *cancel)
{
    return plan_run_from(plan, 0, batch, seed, number, cancel);
}

bool plan_run_from(const Plan *plan, int first, Batch *batch, uint64_t seed, uint64_t number,
                   const atomic_bool *cancel)
{
    if (first == 0) {
        rng_seed(&batch->rng, &batch->lanes, seed, number);
        batch_fill(batch, plan->start);
    }
    for (int i = first; !is_cancelled(cancel); i++) {
        if (i == plan->length)
            return true;
        operation_apply(&plan->operations[i], batch);
    }
    return false;
}

void plan_run_step(const Step *step, Batch *batch)
{
    Sequence once = {0};
    Plan plan;
    sequence_add(&once, step, 1);
    plan_init(&plan, &once, batch->cards);
    batch->kernels->arrange(batch, plan.start);
    for (int i = 0; i < plan.length; i++)
        operation_apply(&plan.operations[i], batch);
    plan_release(&plan);
}
