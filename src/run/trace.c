#include "run/trace.h"

#include "base/memory.h"

typedef struct {
    Trace *trace;
    Batch batch;
    const Progress *progress;
} Tracer;

static bool trace_step(const Step *step, void *context)
{
    Tracer *tracer = context;
    Trace *trace = tracer->trace;
    plan_run_step(step, &tracer->batch);
    trace->move[trace->moves++] = step->move;
    batch_get(&tracer->batch, 0, trace->deck[trace->moves]);
    return trace->moves < TRACE_MOVES && !progress_is_cancelled(tracer->progress);
}

Trace *trace_create(const Settings *settings, const Progress *progress)
{
    Tracer tracer = {NEW(Trace), batch_of(settings->cards, shuffle_kernels(settings->kernels)),
                     progress};
    tracer.trace->cards = settings->cards;
    order_reset(tracer.trace->deck[0], settings->cards);
    rng_seed(&tracer.batch.rng, &tracer.batch.lanes, settings->seed, 0);
    batch_fill(&tracer.batch, tracer.trace->deck[0]);
    Prelude prelude = {0};
    if (settings->game)
        prelude_init(&prelude, &settings->game->situation, tracer.trace->deck[0], settings->cards);
    for (int i = 0; i < prelude.length; i++)
        move_apply(&move_prelude, &(Args){settings->cards, .prelude = &prelude.steps[i]},
                   &tracer.batch);
    batch_get(&tracer.batch, 0, tracer.trace->deck[0]);
    sequence_walk(&settings->sequence, trace_step, &tracer);
    batch_release(&tracer.batch);
    return tracer.trace;
}
