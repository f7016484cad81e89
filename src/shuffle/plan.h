/* A sequence made ready to run on one size of deck: counts and groups are expanded, and each
 * stretch of moves without randomness is folded into one rearrangement. */
#pragma once

#include <stdatomic.h>

#include "shuffle/kernels/kernels.h"
#include "shuffle/prelude.h"
#include "shuffle/sequence.h"

typedef struct {
    const Move *move;     /* NULL for a fixed rearrangement */
    Args args;            /* of the move */
    int first;            /* it is done to the args.cards cards from this place on */
    const uint16_t *from; /* of the rearrangement: place i takes the card at from[i] */
} Operation;

void operation_apply(const Operation *operation, Batch *batch);

typedef struct PlanOrder PlanOrder;

typedef struct {
    int cards;
    uint16_t start[MAX_CARDS]; /* the deck after any leading moves without randomness */
    uint16_t unmoved[MAX_CARDS];
    int length;
    Operation *operations; /* the moves after those */
    PlanOrder *orders;     /* owns the rearrangements */
    Prelude *prelude;      /* NULL without one; else its steps are the first operations */
} Plan;

void plan_init(Plan *plan, const Sequence *sequence, int cards);
void plan_release(Plan *plan);

/* Puts the prelude of a situation before the operations, if it needs one. */
void plan_add_prelude(Plan *plan, const Situation *situation);

/* The order that shuffled decks are compared with: `start`, or `unmoved` if every move is fixed. */
const uint16_t *plan_origin(const Plan *plan);

/* Shuffles batch `number` of a seed, which holds the trials from number × BATCH_DECKS on. Returns
 * false, with the decks unfinished, once `cancel` is set; it may be NULL. */
bool plan_run(const Plan *plan, Batch *batch, uint64_t seed, uint64_t number,
              const atomic_bool *cancel);

/* A longer plan can continue from a batch that a plan of its first moves has shuffled. Call
 * plan_rewind() with the shorter plan, and give its result to plan_run_from() as `first`. */
int plan_rewind(const Plan *plan, Batch *batch);
bool plan_run_from(const Plan *plan, int first, Batch *batch, uint64_t seed, uint64_t number,
                   const atomic_bool *cancel);

/* The number of operations, not counting a fixed rearrangement at the end. */
int plan_chancy_length(const Plan *plan);

/* Does a step once on a batch, drawing the same random numbers as plan_run would. */
void plan_run_step(const Step *step, Batch *batch);
