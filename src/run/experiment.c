#include "run/experiment.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/thread.h"
#include "stats/count/counter.h"

enum {
    COUNTER_BUDGET = 256 << 20, /* bytes, for all threads together */
    STAGE_BUDGET = 32 << 20,    /* bytes, for all stages together */
    CLAIM_WORK = 1 << 20,       /* cards moved or counted in one claim: about 100 µs */
    CACHE_LINE = 128,
    LISTED_HANDS = 1 << 21,
};

typedef struct {
    _Alignas(CACHE_LINE) Experiment *experiment;
    Batch batch;
    Counter *counters;  /* for each stage */
    uint64_t next, end; /* trials claimed and not yet counted; they outlast a cancellation */
    int stage;          /* the first that has yet to count those of this batch */
    pthread_t thread;
} Worker;

typedef struct {
    Settings settings;
    Plan plan;
    FindingsInput input;
    Tally tally;
    HandList hands;
} Stage;

struct Experiment {
    int count;
    Stage *stages, *last;
    PairRounds all_rounds[MAX_STOPS];
    Worker *workers;
    int worker_count;
    uint64_t claim_size;
    const Progress *progress; /* during an advance */
    uint64_t target;
    pthread_mutex_t lock; /* guards this and the tallies while threads run */
    uint64_t claimed;
};

static void release_worker(Worker *worker)
{
    for (int stage = 0; stage < worker->experiment->count; stage++)
        counter_release(&worker->counters[stage]);
    free(worker->counters);
    batch_release(&worker->batch);
}

void experiment_free(Experiment *experiment)
{
    if (!experiment)
        return;
    for (int i = 0; i < experiment->worker_count; i++)
        release_worker(&experiment->workers[i]);
    free(experiment->workers);
    for (Stage *stage = experiment->stages; stage <= experiment->last; stage++) {
        plan_release(&stage->plan);
        tally_release(&stage->tally);
        hand_list_release(&stage->hands);
    }
    free(experiment->stages);
    pthread_mutex_destroy(&experiment->lock);
    free(experiment);
}

static bool start_worker(Worker *worker, Experiment *experiment, Error *error)
{
    const Settings *settings = &experiment->last->settings;
    worker->experiment = experiment;
    worker->batch = batch_of(settings->cards, shuffle_kernels(settings->kernels));
    worker->counters = memory_aligned((size_t)experiment->count * sizeof(Counter));
    bool started = true;
    for (int i = 0; i < experiment->count && started; i++) {
        Stage *stage = &experiment->stages[i];
        started = counter_init(&worker->counters[i], stage->tally.shape, plan_origin(&stage->plan),
                               settings->kernels, error);
        worker->counters[i].hands = &stage->hands;
    }
    if (!started)
        release_worker(worker);
    return started;
}

/* Makes do with fewer workers where memory is short. */
static bool add_workers(Experiment *experiment, Error *error)
{
    const size_t each = sizeof(uint32_t) * experiment->last->tally.layout.start[PART_COUNT];
    const int wanted =
        (int)CLAMP(COUNTER_BUDGET / each, 1, (size_t)settings_threads(&experiment->last->settings));
    experiment->workers = memory_aligned((size_t)wanted * sizeof(Worker));
    while (experiment->worker_count < wanted &&
           start_worker(&experiment->workers[experiment->worker_count], experiment, error))
        experiment->worker_count++;
    return experiment->worker_count > 0;
}

/* The gaps are costly, and are counted only where there is neither a formula nor the pairs. */
static TallyShape shape_of(const Settings *settings, const Plan *plan, const Bounds *bounds)
{
    TallyShape shape = settings_shape(settings);
    if (bounds->exact || pair_rounds_start(plan, bounds, settings).possible)
        shape.coverage &= ~(Coverage)COVERS_GAPS;
    return shape;
}

static bool start_stage(Stage *stage, PairRounds *rounds, const Settings *settings, Error *error)
{
    stage->settings = *settings;
    plan_init(&stage->plan, &settings->sequence, settings->cards);
    if (settings->game)
        plan_add_prelude(&stage->plan, &settings->game->situation);
    const Bounds bounds = bounds_of(&stage->plan);
    stage->input =
        (FindingsInput){.tally = &stage->tally, .bounds = bounds, .tolerance = settings->tolerance};
    *rounds = pair_rounds_start(&stage->plan, &bounds, settings);
    if (covers(settings->coverage, COVERS_HANDS) && bounds.upper > settings->tolerance)
        hand_list_init(&stage->hands, settings->cards, settings_hand(settings), LISTED_HANDS);
    return tally_init(&stage->tally, shape_of(settings, &stage->plan, &bounds), error);
}

int experiment_most_stages(const Settings *settings)
{
    Plan plan;
    plan_init(&plan, &settings->sequence, settings->cards);
    const size_t cells = tally_layout(shape_of(settings, &plan, &BOUNDS_UNKNOWN)).start[PART_COUNT];
    plan_release(&plan);
    const size_t cell = sizeof(uint64_t) + sizeof(uint32_t) * (size_t)settings_threads(settings);
    const size_t hands = sizeof(uint32_t) * MIN(settings->trials, LISTED_HANDS);
    return (int)CLAMP(STAGE_BUDGET / (cell * cells + hands), 1, MAX_STOPS);
}

Experiment *experiment_create_stages(const Settings *stages, int count, Error *error)
{
    assert(count >= 1 && count <= MAX_STOPS);
    Experiment *experiment = NEW(Experiment);
    pthread_mutex_init(&experiment->lock, NULL);
    experiment->count = count;
    experiment->stages = memory_new((size_t)count, sizeof(Stage));
    experiment->last = &experiment->stages[count - 1];
    bool started = true;
    for (int i = 0; i < count && started; i++)
        started =
            start_stage(&experiment->stages[i], &experiment->all_rounds[i], &stages[i], error);
    const int64_t batch_work =
        (int64_t)BATCH_DECKS * stages->cards * (experiment->last->plan.length + 4 * count);
    experiment->claim_size = BATCH_DECKS * (uint64_t)MAX(CLAIM_WORK / batch_work, 1);
    if (started && add_workers(experiment, error))
        return experiment;
    experiment_free(experiment);
    return NULL;
}

Experiment *experiment_create(const Settings *settings, Error *error)
{
    return experiment_create_stages(settings, 1, error);
}

/* Returns false when no trials are left to claim. */
static bool claim(Worker *worker)
{
    Experiment *experiment = worker->experiment;
    pthread_mutex_lock(&experiment->lock);
    uint64_t first = experiment->claimed;
    uint64_t whole_batches = first - first % BATCH_DECKS + experiment->claim_size;
    worker->next = first;
    worker->end = experiment->claimed = CLAMP(experiment->target, first, whole_batches);
    if (worker->end > first) /* under the lock, so that a report which waits holds every worker */
        progress_report(experiment->progress, (double)first / (double)experiment->target);
    pthread_mutex_unlock(&experiment->lock);
    return worker->end > first;
}

/* Takes one batch through the stages. This and the next return false if cancelled. */
static bool count_batch(Worker *worker, int first, int end)
{
    Experiment *experiment = worker->experiment;
    for (int done = 0; worker->stage < experiment->count; worker->stage++) {
        Stage *stage = &experiment->stages[worker->stage];
        Counter *counter = &worker->counters[worker->stage];
        if (!plan_run_from(&stage->plan, done, &worker->batch, stage->settings.seed,
                           worker->next / BATCH_DECKS, experiment->progress->cancel))
            return false;
        counter_add(counter, &worker->batch, worker->next / BATCH_DECKS, first, end);
        done = plan_rewind(&stage->plan, &worker->batch);
        if (counter_is_full(counter)) {
            pthread_mutex_lock(&experiment->lock);
            counter_empty_into(counter, &stage->tally);
            pthread_mutex_unlock(&experiment->lock);
        }
    }
    worker->stage = 0;
    return true;
}

static bool count_claim(Worker *worker)
{
    while (worker->next < worker->end) {
        const uint64_t first = worker->next % BATCH_DECKS;
        const uint64_t decks = MIN(BATCH_DECKS - first, worker->end - worker->next);
        if (!count_batch(worker, (int)first, (int)(first + decks)))
            return false;
        worker->next += decks;
    }
    return true;
}

static void *work(void *worker)
{
    while (count_claim(worker) && claim(worker))
        continue;
    return NULL;
}

bool experiment_advance(Experiment *experiment, uint64_t trials, const Progress *progress)
{
    experiment->progress = progress;
    experiment->target = trials;
    for (Stage *stage = experiment->stages; stage <= experiment->last; stage++)
        hand_list_reserve(&stage->hands, trials);
    uint64_t claims = (trials - MIN(experiment->claimed, trials)) / experiment->claim_size;
    int useful = (int)MIN((uint64_t)experiment->worker_count, claims);

    /* The caller is worker 0. If a thread cannot start, the others simply do its share. */
    Worker *workers = experiment->workers;
    int started = 1;
    while (started < useful && thread_start(&workers[started].thread, work, &workers[started]))
        started++;
    work(&workers[0]);
    for (int i = 1; i < started; i++)
        pthread_join(workers[i].thread, NULL);
    for (int i = started; i < experiment->worker_count; i++)
        count_claim(&workers[i]);
    return experiment_trials(experiment) >= trials;
}

const PairRounds *experiment_advance_pairs(Experiment *experiment, int replicates,
                                           const Progress *progress)
{
    pair_rounds_advance(experiment->all_rounds, experiment->count, &experiment->last->settings,
                        replicates, progress);
    return &experiment->all_rounds[experiment->count - 1];
}

/* Of any stage; NULL if none is. */
static const PairRounds *sharpening(const Experiment *experiment)
{
    for (int stage = 0; stage < experiment->count; stage++)
        if (experiment->all_rounds[stage].pairs.sharpening)
            return &experiment->all_rounds[stage];
    return NULL;
}

bool experiment_finish_pairs(Experiment *experiment, const Progress *progress)
{
    while (sharpening(experiment) && !progress_is_cancelled(progress)) {
        progress_report(progress, (double)sharpening(experiment)->count / REPLICATES);
        experiment_advance_pairs(experiment, 2 * settings_threads(&experiment->last->settings),
                                 progress);
    }
    return !sharpening(experiment);
}

bool experiment_finish(Experiment *experiment, const Progress *progress)
{
    /* A replicate takes about as long as 300 trials for each card. */
    const uint64_t trials = experiment->last->settings.trials;
    const double pairs =
        sharpening(experiment) ? 300.0 * REPLICATES * experiment->last->plan.cards : 0;
    const double share = pairs / (pairs + (double)trials);
    const Progress rounds = progress_part(progress, 0, share);
    const Progress counting = progress_part(progress, share, 1);
    return experiment_advance(experiment, MIN(trials, BATCH_DECKS),
                              &(Progress){.cancel = progress->cancel}) &&
           experiment_finish_pairs(experiment, &rounds) &&
           experiment_advance(experiment, trials, &counting);
}

uint64_t experiment_trials(const Experiment *experiment)
{
    uint64_t trials = experiment->last->tally.trials;
    for (int i = 0; i < experiment->worker_count; i++)
        trials += experiment->workers[i].counters[experiment->count - 1].trials;
    return trials;
}

const Bounds *experiment_bounds(const Experiment *experiment)
{
    return &experiment->last->input.bounds;
}

static const FindingsInput *gather(Experiment *experiment, int index)
{
    Stage *stage = &experiment->stages[index];
    for (int i = 0; i < experiment->worker_count; i++)
        counter_empty_into(&experiment->workers[i].counters[index], &stage->tally);
    stage->input.pairs = experiment->all_rounds[index].pairs;
    stage->input.equal_hands = hand_list_judge(&stage->hands);
    return &stage->input;
}

Result *experiment_result(Experiment *experiment, Error *error)
{
    return result_create(ORIGIN_RUN, &experiment->last->settings,
                         gather(experiment, experiment->count - 1), error);
}

Distance experiment_distance(Experiment *experiment, Goal goal)
{
    const FindingsInput *input = gather(experiment, experiment->count - 1);
    Distance distances[GOAL_COUNT];
    if (goal == GOAL_HAND)
        return distance_of_hand(input);
    distances_of(distances, input, 0);
    return distances[goal];
}

void experiment_summarise_stage(Experiment *experiment, int stage, Summary *summary)
{
    const FindingsInput *input = gather(experiment, stage);
    Distance distances[GOAL_COUNT];
    distances_of(distances, input, 0);
    summary_fill(summary, &experiment->stages[stage].settings, input->tally->trials, distances);
}

void experiment_summarise(Experiment *experiment, Summary *summary)
{
    experiment_summarise_stage(experiment, experiment->count - 1, summary);
}
