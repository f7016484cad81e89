#include "ui/job.h"

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/thread.h"

/* A paced run grows from a hundred trials to a million in about two seconds. */
#define FRAME_SECONDS 0.04
#define PACE_FIRST 100
#define PACE_LAST 1e6
#define PACE_GROWTH 1.2

#define MOST_CURVE_TRIALS 10000000 /* a point is not shown until it is whole */

/* Each request has a number, so that news of an earlier one can be told apart. */
typedef struct {
    uint64_t run, search;
    bool running, searching, search_stopped, quit;
    JobMode mode;
} Orders;

struct Job {
    pthread_t thread;
    int wake[2];           /* a pipe to the event loop */
    atomic_bool interrupt; /* to look at the orders */
    atomic_bool outdated;  /* the run has been replaced */
    atomic_bool stop_search;

    pthread_mutex_t lock; /* guards the fields down to `has_news` */
    pthread_cond_t changed;
    Orders orders;
    Settings run_settings, search_settings;
    Rules rules;
    News news;
    bool has_news;

    /* The thread's own: */
    Orders seen;
    Settings settings;
    Experiment *experiment, *curve_experiment;
    Curve *curve;
    bool counting;
    bool curve_failed;
    double pace;  /* the most trials that the next frame may show */
    double slice; /* the trials that fit in a frame */
    double next_frame, last_report;
};

static void replace_news(News *news, News fresh)
{
    if (fresh.result) {
        result_free(news->result);
        news->result = fresh.result;
    }
    if (fresh.curve) {
        curve_free(news->curve);
        news->curve = fresh.curve;
    }
    news->trace = fresh.trace ? fresh.trace : news->trace;     /* there is one for each run */
    news->search = fresh.search ? fresh.search : news->search; /* and one for each search */
    news->search_progress = fmax(news->search_progress, fresh.search_progress);
    if (fresh.failed) {
        news->failed = true;
        news->search_failed |= fresh.search_failed;
        news->error = fresh.error;
    }
}

static void drop_run_news(News *news)
{
    result_free(news->result);
    curve_free(news->curve);
    free(news->trace);
    news->result = NULL;
    news->curve = NULL;
    news->trace = NULL;
    news->failed = news->search_failed;
}

static void drop_search_news(News *news)
{
    free(news->search);
    news->search = NULL;
    news->search_progress = 0;
    news->search_failed = false;
}

static void publish(Job *job, News fresh)
{
    pthread_mutex_lock(&job->lock);
    if (job->seen.run != job->orders.run)
        drop_run_news(&fresh);
    if (job->seen.search != job->orders.search)
        drop_search_news(&fresh);
    replace_news(&job->news, fresh);
    if (!job->has_news)
        job->has_news = write(job->wake[1], "", 1) == 1;
    pthread_mutex_unlock(&job->lock);
}

static void start_run(Job *job)
{
    const Watch watch = {.cancel = &job->outdated};
    News news = {0};
    curve_free(job->curve);
    job->curve = NULL;
    job->curve_failed = false;
    job->pace = PACE_FIRST;
    job->slice = PACE_FIRST;
    job->next_frame = 0;
    job->counting =
        job->seen.running && experiment_start(job->experiment, &job->settings, &news.error);
    if (job->counting)
        news.trace = trace_create(&job->settings, &watch, &news.error);
    news.failed = job->seen.running && !news.trace;
    publish(job, news);
}

static bool is_pacing(const Job *job)
{
    return job->seen.mode.paced && job->pace < PACE_LAST;
}

static void count_frame(Job *job)
{
    const double started = clock_now();
    const uint64_t before = experiment_trials(job->experiment);
    double target = fmin((double)before + job->slice, (double)job->settings.trials);
    if (is_pacing(job))
        target = fmin(target, fmax(job->pace, (double)before + 1));
    if (!experiment_advance(job->experiment, (uint64_t)target, &(Watch){.cancel = &job->interrupt}))
        return;

    const double counted = clock_now();
    const uint64_t trials = experiment_trials(job->experiment);
    News news = {0};
    news.result = experiment_result(job->experiment, &news.error);
    news.failed = !news.result;
    job->counting = news.result && trials < job->settings.trials;
    publish(job, news);

    /* Where drawing conclusions is slow, frames are longer, so that most time goes on counting. */
    const double frame = fmax(2 * FRAME_SECONDS, 4 * (clock_now() - counted));
    const double rate = (double)(trials - before) / fmax(counted - started, 1e-6);
    job->slice = fmax(BATCH_DECKS, fmin(rate * frame, 8 * job->slice));
    job->pace = fmax(job->pace, (double)trials) * PACE_GROWTH;
    job->next_frame = started + FRAME_SECONDS;
}

static bool start_curve(Job *job, Error *error)
{
    Settings settings = job->settings;
    settings.trials = MIN(settings.trials, MOST_CURVE_TRIALS);
    job->curve = curve_create(&settings, error);
    return job->curve != NULL;
}

static void refine_curve(Job *job)
{
    const Watch watch = {.cancel = &job->interrupt};
    const double until = clock_now() + FRAME_SECONDS / 2;
    News news = {0};
    bool refined = job->curve || start_curve(job, &news.error);
    while (refined && !job->curve->done && clock_now() < until && !watch_is_cancelled(&watch))
        refined = curve_refine(job->curve, job->curve_experiment, &watch, &news.error);
    news.curve = refined ? curve_copy(job->curve, &news.error) : NULL;
    job->curve_failed = news.failed = !news.curve;
    publish(job, news);
}

static void report_search(void *context, double share)
{
    Job *job = context;
    if (clock_now() - job->last_report < FRAME_SECONDS)
        return;
    job->last_report = clock_now();
    publish(job, (News){.search_progress = share});
}

static void search(Job *job)
{
    pthread_mutex_lock(&job->lock);
    const Settings settings = job->search_settings;
    const Rules rules = job->rules;
    pthread_mutex_unlock(&job->lock);

    const Watch watch = {.cancel = &job->stop_search, .report = report_search, .context = job};
    News news = {0};
    news.search = search_run(&settings, &rules, &watch, &news.error);
    news.failed = news.search_failed = !news.search;
    publish(job, news);
}

/* A paused run still shows its first frame. */
static bool can_count(const Job *job)
{
    return job->counting && (!job->seen.mode.paused || job->next_frame == 0);
}

static bool can_refine(const Job *job)
{
    return job->seen.running && job->seen.mode.wants_curve && !job->seen.mode.paused &&
           !job->curve_failed && !(job->curve && job->curve->done);
}

static bool is_frame_due(const Job *job)
{
    return can_count(job) && (!is_pacing(job) || clock_now() >= job->next_frame);
}

/* Waits until there is something to do, and returns the orders as they were before. */
static Orders await_work(Job *job)
{
    const Orders before = job->seen;
    pthread_mutex_lock(&job->lock);
    for (;;) {
        job->seen = job->orders;
        if (job->seen.quit || job->seen.run != before.run || job->seen.search != before.search ||
            is_frame_due(job) || can_refine(job))
            break;
        struct timespec due = {(time_t)job->next_frame, (long)(fmod(job->next_frame, 1) * 1e9)};
        if (can_count(job))
            pthread_cond_timedwait(&job->changed, &job->lock, &due);
        else
            pthread_cond_wait(&job->changed, &job->lock);
    }
    job->interrupt = false;
    job->outdated = false;
    if (job->seen.run != before.run)
        job->settings = job->run_settings;
    if (job->seen.search != before.search)
        job->stop_search = job->seen.search_stopped;
    pthread_mutex_unlock(&job->lock);
    return before;
}

static void *work(void *argument)
{
    Job *job = argument;
    for (Orders before = await_work(job); !job->seen.quit; before = await_work(job)) {
        if (job->seen.run != before.run)
            start_run(job);
        if (job->seen.search != before.search && job->seen.searching)
            search(job);
        if (is_frame_due(job))
            count_frame(job);
        if (can_refine(job))
            refine_curve(job);
    }
    return NULL;
}

static void release(Job *job)
{
    drop_run_news(&job->news);
    drop_search_news(&job->news);
    curve_free(job->curve);
    experiment_free(job->experiment);
    experiment_free(job->curve_experiment);
    pthread_cond_destroy(&job->changed);
    pthread_mutex_destroy(&job->lock);
    close(job->wake[0]);
    close(job->wake[1]);
    free(job);
}

Job *job_create(Error *error)
{
    Job *job = calloc(1, sizeof *job);
    if (!job || pipe(job->wake) != 0) {
        error_set(error, "out of memory or of file descriptors");
        free(job);
        return NULL;
    }
    pthread_condattr_t attributes;
    pthread_condattr_init(&attributes);
    pthread_condattr_setclock(&attributes, CLOCK_MONOTONIC);
    pthread_cond_init(&job->changed, &attributes);
    pthread_condattr_destroy(&attributes);
    pthread_mutex_init(&job->lock, NULL);

    error_set(error, "cannot start a thread for the laboratory; 'shufflelab run' needs none");
    job->experiment = experiment_create(error);
    job->curve_experiment = experiment_create(error);
    if (job->experiment && job->curve_experiment && thread_start(&job->thread, work, job))
        return job;
    release(job);
    return NULL;
}

/* Ends a change of orders, which began by taking the lock. */
static void send_orders(Job *job, bool interrupt)
{
    if (interrupt)
        job->interrupt = true;
    pthread_cond_signal(&job->changed);
    pthread_mutex_unlock(&job->lock);
}

void job_free(Job *job)
{
    if (!job)
        return;
    pthread_mutex_lock(&job->lock);
    job->orders.quit = true;
    job->stop_search = true;
    job->outdated = true;
    send_orders(job, true);
    pthread_join(job->thread, NULL);
    release(job);
}

void job_run(Job *job, const Settings *settings)
{
    pthread_mutex_lock(&job->lock);
    job->orders.run++;
    job->outdated = true;
    job->orders.running = settings != NULL;
    if (settings)
        job->run_settings = *settings;
    drop_run_news(&job->news);
    send_orders(job, true);
}

void job_set_mode(Job *job, JobMode mode)
{
    pthread_mutex_lock(&job->lock);
    const JobMode old = job->orders.mode;
    job->orders.mode = mode;
    send_orders(job, (mode.paused && !old.paused) || (old.wants_curve && !mode.wants_curve));
}

static void order_search(Job *job, bool searching)
{
    job->orders.search++;
    job->orders.searching = searching;
    job->orders.search_stopped = false;
    job->stop_search = true; /* any that is under way */
    drop_search_news(&job->news);
    send_orders(job, searching);
}

void job_search(Job *job, const Settings *settings, const Rules *rules)
{
    pthread_mutex_lock(&job->lock);
    job->search_settings = *settings;
    job->rules = *rules;
    order_search(job, true);
}

void job_stop_search(Job *job)
{
    pthread_mutex_lock(&job->lock);
    job->orders.search_stopped = true;
    job->stop_search = true;
    send_orders(job, false);
}

void job_drop_search(Job *job)
{
    pthread_mutex_lock(&job->lock);
    order_search(job, false);
}

int job_descriptor(const Job *job)
{
    return job->wake[0];
}

bool job_collect(Job *job, News *news)
{
    char byte = 0;
    pthread_mutex_lock(&job->lock);
    bool any = job->has_news && read(job->wake[0], &byte, 1) == 1;
    if (any) {
        *news = job->news;
        job->news = (News){.search_progress = news->search_progress};
        job->has_news = false;
    }
    pthread_mutex_unlock(&job->lock);
    return any;
}
