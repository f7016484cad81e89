#include "run/search/scout.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "stats/pairs/sketch.h"

enum { LEAST_SKETCHED_CARDS = 10 };

struct Scout {
    MoveSampler sampler;
    Sketch start; /* after the steps that begin every candidate */
    Sketch of_parent, of_child;
    Candidate parent;
    Plan ending;
    int choices;
    Plan plans[MAX_CHOICES];
};

Scout *scout_create(const Settings *settings, const Rules *rules, const Choices *choices)
{
    const int cards = settings->cards;
    if (settings->goal != GOAL_ORDER || cards < LEAST_SKETCHED_CARDS || cards > MAX_PAIRS_CARDS)
        return NULL;
    Scout *scout = NEW(Scout);
    scout->sampler = move_sampler_of(cards, settings->kernels, settings->seed, 0);
    scout->start = sketch_of(&scout->sampler);
    scout->of_parent = sketch_of(&scout->sampler);
    scout->of_child = sketch_of(&scout->sampler);
    Plan beginning;
    plan_init(&beginning, &rules->begin_with, cards);
    sketch_advance(&scout->start, &scout->sampler, &beginning);
    plan_release(&beginning);
    sketch_copy(&scout->of_parent, &scout->start);
    plan_init(&scout->ending, &rules->end_with, cards);
    for (; scout->choices < choices->count; scout->choices++) {
        Sequence once = {0};
        sequence_add(&once, choices->steps[scout->choices], 1);
        plan_init(&scout->plans[scout->choices], &once, cards);
    }
    return scout;
}

void scout_free(Scout *scout)
{
    if (!scout)
        return;
    for (int i = 0; i < scout->choices; i++)
        plan_release(&scout->plans[i]);
    plan_release(&scout->ending);
    sketch_release(&scout->start);
    sketch_release(&scout->of_parent);
    sketch_release(&scout->of_child);
    move_sampler_release(&scout->sampler);
    free(scout);
}

/* Does the candidate's moves, but for so many at its start. */
static void advance(Scout *scout, Sketch *sketch, const Candidate *candidate, int done)
{
    for (int run = 0, move = 0; run < candidate->runs; run++)
        for (int i = 0; i < candidate->run[run].count; i++)
            if (move++ >= done)
                sketch_advance(sketch, &scout->sampler, &scout->plans[candidate->run[run].choice]);
}

double scout_signal(Scout *scout, const Candidate *parent, const Candidate *child)
{
    if (candidate_compare_shape(parent, &scout->parent) != 0) {
        scout->parent = *parent;
        sketch_copy(&scout->of_parent, &scout->start);
        advance(scout, &scout->of_parent, parent, 0);
    }
    sketch_copy(&scout->of_child, &scout->of_parent);
    advance(scout, &scout->of_child, child, parent->moves);
    sketch_advance(&scout->of_child, &scout->sampler, &scout->ending);
    return sketch_signal(&scout->of_child);
}
