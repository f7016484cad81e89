/* Runs the sequence on the screen, and posts a Result for each frame. */
#include <math.h>

#include "base/clock.h"
#include "run/experiment.h"
#include "ui/tasks/task.h"

/* A watched run grows from a hundred trials to a million in about two seconds. */
#define FRAME_SECONDS 0.04
#define WATCHED_FIRST 100
#define WATCHED_LAST 1e6
#define WATCHED_GROWTH 1.2

typedef struct {
    Experiment *experiment;
    const Settings *settings;
    Progress progress;
    double done;
    double slice;            /* the trials that fit in a frame */
    double counting, rounds; /* seconds spent on each */
} PacedRun;

static void count(PacedRun *run, bool watched, double frame)
{
    double target = fmin(run->done + run->slice, (double)run->settings->trials);
    if (watched && run->done < WATCHED_LAST)
        target = fmin(target, fmax(run->done * WATCHED_GROWTH, WATCHED_FIRST));
    const double started = clock_now();
    experiment_advance(run->experiment, (uint64_t)target, &run->progress);
    const double spent = fmax(clock_now() - started, 1e-6);
    run->slice = fmax(BATCH_DECKS, fmin((target - run->done) / spent * frame, 8 * run->slice));
    run->done = floor(target);
    run->counting += fmax(spent, FRAME_SECONDS);
}

/* The estimate from pairs gets as much time as the counting. */
static void estimate_pairs(PacedRun *run)
{
    const double started = clock_now();
    const bool counted = run->done == (double)run->settings->trials;
    if (counted || run->rounds < run->counting - FRAME_SECONDS)
        experiment_advance_pairs(run->experiment, settings_threads(run->settings), &run->progress);
    run->rounds += clock_now() - started;
}

static bool run_frames(Task *task, PacedRun *run, Error *error)
{
    double frame = 2 * FRAME_SECONDS;
    for (double due = 0;;) {
        const bool watched = task_rest(task, due) == PACE_WATCHED;
        due = run->done < WATCHED_LAST ? clock_now() + FRAME_SECONDS : 0;
        if (run->done > 0)
            estimate_pairs(run);
        if (run->done < (double)run->settings->trials)
            count(run, watched, frame);
        if (progress_is_cancelled(&run->progress))
            return true;

        const double counted = clock_now();
        Result *result = experiment_result(run->experiment, error);
        if (!result)
            return false;
        const bool whole = !result->partial;
        task_post(task, result);
        if (whole)
            return true;
        /* Where a result is slow to compute, frames are longer, to leave time for counting. */
        frame = fmax(2 * FRAME_SECONDS, 4 * (clock_now() - counted));
    }
}

static bool work(Task *task, const void *input, const Progress *progress, Error *error)
{
    PacedRun run = {experiment_create(input, error),
                    input,
                    {.cancel = progress->cancel},
                    .slice = WATCHED_FIRST};
    const bool done = run.experiment && run_frames(task, &run, error);
    experiment_free(run.experiment);
    return done;
}

const TaskKind task_run = {sizeof(Settings), work, result_free, .follows_screen = true};
