/* The run on the screen, as a Result for each frame. */
#include <math.h>

#include "base/clock.h"
#include "run/experiment.h"
#include "ui/task.h"

/* A watched run grows from a hundred trials to a million in about two seconds. */
#define FRAME_SECONDS 0.04
#define WATCHED_FIRST 100
#define WATCHED_LAST 1e6
#define WATCHED_GROWTH 1.2

static bool count(Task *task, Experiment *experiment, double all, const Watch *watch, Error *error)
{
    double slice = WATCHED_FIRST; /* the trials that fit in a frame */
    for (double done = 0, due = 0; done < all;) {
        double target = fmin(done + slice, all);
        if (task_rest(task, due) == PACE_WATCHED && done < WATCHED_LAST)
            target = fmin(target, fmax(done * WATCHED_GROWTH, WATCHED_FIRST));
        const double started = clock_now();
        if (!experiment_advance(experiment, (uint64_t)target, &(Watch){.cancel = watch->cancel}))
            break;
        const double counted = clock_now();
        Result *result = experiment_result(experiment, error);
        if (!result)
            return false;
        task_post(task, result);

        /* Where drawing conclusions is slow, frames are longer, so that most time goes on counting.
         */
        const double frame = fmax(2 * FRAME_SECONDS, 4 * (clock_now() - counted));
        slice = fmax(BATCH_DECKS,
                     fmin((target - done) / fmax(counted - started, 1e-6) * frame, 8 * slice));
        done = floor(target);
        due = done < WATCHED_LAST ? started + FRAME_SECONDS : 0;
    }
    return true;
}

static bool work(Task *task, const void *order, const Watch *watch, Error *error)
{
    const Settings *settings = order;
    Experiment *experiment = experiment_create(settings, error);
    const bool done = experiment && count(task, experiment, (double)settings->trials, watch, error);
    experiment_free(experiment);
    return done;
}

static void discard(void *result)
{
    result_free(result);
}

const TaskKind task_run = {sizeof(Settings), work, discard, .follows_screen = true};
