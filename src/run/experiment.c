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
    Grounds grounds;
    Tally tally;
} Stage;

struct Experiment {
    int count;
    Stage *stages, *last;
    Probing probings[MAX_STOPS];
    Worker *workers;
    int worker_count;
    uint64_t claim_size;
    const Watch *watch; /* during an advance */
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
    for (int i = 0; i < experiment->count && started; i++)
        started = counter_init(&worker->counters[i], experiment->stages[i].tally.shape,
                               plan_origin(&experiment->stages[i].plan), settings->kernels, error);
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

static bool start_stage(Stage *stage, Probing *probing, const Settings *settings, Error *error)
{
    stage->settings = *settings;
    plan_init(&stage->plan, &settings->sequence, settings->cards);
    stage->grounds = (Grounds){
        .tally = &stage->tally, .model = model_of(&stage->plan), .tolerance = settings->tolerance};
    *probing = probing_start(&stage->plan, &stage->grounds.model, settings);
    TallyShape shape = settings_shape(settings);
    if (probing->pairs.wanted || stage->grounds.model.exact)
        shape.coverage &= ~(Coverage)COVERS_GAPS;
    return tally_init(&stage->tally, shape, error);
}

int experiment_most_stages(const Settings *settings)
{
    const size_t cell = sizeof(uint64_t) + sizeof(uint32_t) * (size_t)settings_threads(settings);
    return (int)CLAMP(STAGE_BUDGET /
                          (cell * tally_layout(settings_shape(settings)).start[PART_COUNT]),
                      1, MAX_STOPS);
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
        started = start_stage(&experiment->stages[i], &experiment->probings[i], &stages[i], error);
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
        watch_report(experiment->watch, (double)first / (double)experiment->target);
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
                           worker->next / BATCH_DECKS, experiment->watch->cancel))
            return false;
        counter_add(counter, &worker->batch, first, end);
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

bool experiment_advance(Experiment *experiment, uint64_t trials, const Watch *watch)
{
    experiment->watch = watch;
    experiment->target = trials;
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

const Probing *experiment_probe(Experiment *experiment, int replicates, const Watch *watch)
{
    probing_advance(experiment->probings, experiment->count, &experiment->last->settings,
                    replicates, watch);
    return &experiment->probings[experiment->count - 1];
}

/* Of any stage; NULL if none is. */
static const Probing *sharpening(const Experiment *experiment)
{
    for (int stage = 0; stage < experiment->count; stage++)
        if (experiment->probings[stage].pairs.sharpening)
            return &experiment->probings[stage];
    return NULL;
}

bool experiment_finish_probes(Experiment *experiment, const Watch *watch)
{
    while (sharpening(experiment) && !watch_is_cancelled(watch)) {
        watch_report(watch, (double)sharpening(experiment)->count / REPLICATES);
        experiment_probe(experiment, 2 * settings_threads(&experiment->last->settings), watch);
    }
    return !sharpening(experiment);
}

bool experiment_may_mix(Experiment *experiment, const Watch *watch)
{
    const Settings *settings = &experiment->last->settings;
    const Probing *probing = experiment_probe(experiment, 0, watch);
    const Model *model = experiment_model(experiment);
    if (model->upper <= settings->tolerance || (settings->goal == GOAL_ORDER && model->exact))
        return model->upper <= settings->tolerance;
    if (settings->goal == GOAL_ORDER && probing->pairs.wanted) {
        while (probing->pairs.sharpening && !watch_is_cancelled(watch) &&
               !(probing_most_distance(probing->signal - 2 * probing->noise) > settings->tolerance))
            experiment_probe(experiment, REPLICATES, watch);
        return probing->pairs.estimate.high <= settings->tolerance;
    }
    if (!experiment_advance(experiment, DIVIDE_UP(settings->trials, 4), watch))
        return false;
    const Distance early = experiment_distance(experiment, settings->goal);
    return early.verdict != VERDICT_UNFAIR &&
           distance_of_signal(early.signal - 3 * early.noise) <= settings->tolerance;
}

bool experiment_finish(Experiment *experiment, const Watch *watch)
{
    /* A replicate takes about as long as 300 trials for each card. */
    const uint64_t trials = experiment->last->settings.trials;
    const double probes =
        sharpening(experiment) ? 300.0 * REPLICATES * experiment->last->plan.cards : 0;
    const double share = probes / (probes + (double)trials);
    const Watch probing = watch_part(watch, 0, share);
    const Watch counting = watch_part(watch, share, 1);
    return experiment_advance(experiment, MIN(trials, BATCH_DECKS),
                              &(Watch){.cancel = watch->cancel}) &&
           experiment_finish_probes(experiment, &probing) &&
           experiment_advance(experiment, trials, &counting);
}

uint64_t experiment_trials(const Experiment *experiment)
{
    uint64_t trials = experiment->last->tally.trials;
    for (int i = 0; i < experiment->worker_count; i++)
        trials += experiment->workers[i].counters[experiment->count - 1].trials;
    return trials;
}

const Model *experiment_model(const Experiment *experiment)
{
    return &experiment->last->grounds.model;
}

static const Grounds *gather(Experiment *experiment, int index)
{
    Stage *stage = &experiment->stages[index];
    for (int i = 0; i < experiment->worker_count; i++)
        counter_empty_into(&experiment->workers[i].counters[index], &stage->tally);
    stage->grounds.pairs = experiment->probings[index].pairs;
    return &stage->grounds;
}

Result *experiment_result(Experiment *experiment, Error *error)
{
    return result_create(&origin_run, &experiment->last->settings,
                         gather(experiment, experiment->count - 1), error);
}

Distance experiment_distance(Experiment *experiment, Goal goal)
{
    const Grounds *grounds = gather(experiment, experiment->count - 1);
    Distance distances[GOAL_COUNT];
    if (goal == GOAL_HAND)
        return distance_of_hand(grounds);
    distances_of(distances, grounds, 0);
    return distances[goal];
}

void experiment_summarise_stage(Experiment *experiment, int stage, Summary *summary)
{
    const Grounds *grounds = gather(experiment, stage);
    Distance distances[GOAL_COUNT];
    distances_of(distances, grounds, 0);
    summary_fill(summary, &experiment->stages[stage].settings, grounds->tally->trials, distances);
}

void experiment_summarise(Experiment *experiment, Summary *summary)
{
    experiment_summarise_stage(experiment, experiment->count - 1, summary);
}
