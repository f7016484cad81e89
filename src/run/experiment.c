#include "run/experiment.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/thread.h"
#include "stats/counter.h"

enum {
    COUNTER_BUDGET = 256 << 20, /* bytes, for all threads together */
    CLAIM_WORK = 1 << 20,       /* cards moved or counted in one claim: about 100 µs */
    CACHE_LINE = 128,
};

typedef struct {
    _Alignas(CACHE_LINE) Experiment *experiment;
    Batch batch;
    Counter counter;
    uint64_t next, end; /* trials claimed and not yet counted; they outlast a cancellation */
    pthread_t thread;
} Worker;

struct Experiment {
    Settings settings;
    Plan plan;
    Grounds grounds;
    Probing probing;
    Worker *workers;
    int worker_count;
    uint64_t claim_size;
    const Watch *watch; /* during an advance */
    uint64_t target;

    pthread_mutex_t lock; /* guards these two while threads run */
    uint64_t claimed;
    Tally tally;
};

void experiment_free(Experiment *experiment)
{
    if (!experiment)
        return;
    for (int i = 0; i < experiment->worker_count; i++) {
        batch_release(&experiment->workers[i].batch);
        counter_release(&experiment->workers[i].counter);
    }
    free(experiment->workers);
    plan_release(&experiment->plan);
    tally_release(&experiment->tally);
    pthread_mutex_destroy(&experiment->lock);
    free(experiment);
}

/* Makes do with fewer workers where memory is short. */
static bool add_workers(Experiment *experiment, Error *error)
{
    const Settings *settings = &experiment->settings;
    const size_t each = sizeof(uint32_t) * experiment->tally.layout.start[PART_COUNT];
    const size_t wanted = CLAMP(COUNTER_BUDGET / each, 1, (size_t)settings_threads(settings));
    experiment->workers = memory_aligned(wanted * sizeof(Worker));
    for (Worker *worker = experiment->workers; worker < experiment->workers + wanted; worker++) {
        worker->experiment = experiment;
        worker->batch = batch_of(settings->cards, shuffle_kernels(settings->kernels));
        if (!counter_init(&worker->counter, experiment->tally.shape, plan_origin(&experiment->plan),
                          settings->kernels, error)) {
            batch_release(&worker->batch);
            break;
        }
        experiment->worker_count++;
    }
    return experiment->worker_count > 0;
}

Experiment *experiment_create(const Settings *settings, Error *error)
{
    Experiment *experiment = NEW(Experiment);
    pthread_mutex_init(&experiment->lock, NULL);
    experiment->settings = *settings;
    plan_init(&experiment->plan, &settings->sequence, settings->cards);
    experiment->grounds = (Grounds){.tally = &experiment->tally,
                                    .model = model_of(&experiment->plan),
                                    .tolerance = settings->tolerance};
    experiment->probing = probing_start(&experiment->plan, &experiment->grounds.model, settings);
    int64_t batch_work = (int64_t)BATCH_DECKS * settings->cards * (experiment->plan.length + 4);
    experiment->claim_size = BATCH_DECKS * (uint64_t)MAX(CLAIM_WORK / batch_work, 1);
    if (tally_init(&experiment->tally, settings_shape(settings), error) &&
        add_workers(experiment, error))
        return experiment;
    experiment_free(experiment);
    return NULL;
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

/* Returns false if cancelled. */
static bool count_claim(Worker *worker)
{
    Experiment *experiment = worker->experiment;
    while (worker->next < worker->end) {
        if (!plan_run(&experiment->plan, &worker->batch, experiment->settings.seed,
                      worker->next / BATCH_DECKS, experiment->watch->cancel))
            return false;
        uint64_t first = worker->next % BATCH_DECKS;
        uint64_t decks = MIN(BATCH_DECKS - first, worker->end - worker->next);
        counter_add(&worker->counter, &worker->batch, (int)first, (int)(first + decks));
        worker->next += decks;
        if (counter_is_full(&worker->counter)) {
            pthread_mutex_lock(&experiment->lock);
            counter_empty_into(&worker->counter, &experiment->tally);
            pthread_mutex_unlock(&experiment->lock);
        }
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
    if (experiment->probing.pairs.sharpening && replicates > 0)
        probing_advance(&experiment->probing, &experiment->plan, &experiment->settings, replicates,
                        watch);
    return &experiment->probing;
}

bool experiment_finish_probes(Experiment *experiment, const Watch *watch)
{
    const Probing *probing = &experiment->probing;
    while (probing->pairs.sharpening && !watch_is_cancelled(watch)) {
        watch_report(watch, (double)probing->count / REPLICATES);
        experiment_probe(experiment, 2 * settings_threads(&experiment->settings), watch);
    }
    return !probing->pairs.sharpening;
}

bool experiment_may_mix(Experiment *experiment, const Watch *watch)
{
    const Settings *settings = &experiment->settings;
    const Probing *probing = &experiment->probing;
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
    const uint64_t trials = experiment->settings.trials;
    const double probes =
        experiment->probing.pairs.sharpening ? 300.0 * REPLICATES * experiment->plan.cards : 0;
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
    uint64_t trials = experiment->tally.trials;
    for (int i = 0; i < experiment->worker_count; i++)
        trials += experiment->workers[i].counter.trials;
    return trials;
}

const Model *experiment_model(const Experiment *experiment)
{
    return &experiment->grounds.model;
}

static const Grounds *gather(Experiment *experiment)
{
    for (int i = 0; i < experiment->worker_count; i++)
        counter_empty_into(&experiment->workers[i].counter, &experiment->tally);
    experiment->grounds.pairs = experiment->probing.pairs;
    return &experiment->grounds;
}

Result *experiment_result(Experiment *experiment, Error *error)
{
    return result_create(&origin_run, &experiment->settings, gather(experiment), error);
}

Distance experiment_distance(Experiment *experiment, Goal goal)
{
    Distance distances[GOAL_COUNT];
    if (goal == GOAL_HAND)
        return distance_of_hand(gather(experiment));
    distances_of(distances, gather(experiment), 0);
    return distances[goal];
}

void experiment_summarise(Experiment *experiment, Summary *summary)
{
    Distance distances[GOAL_COUNT];
    distances_of(distances, gather(experiment), 0);
    summary_fill(summary, &experiment->settings, experiment_trials(experiment), distances);
}
