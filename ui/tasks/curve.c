/* Computes the mixing curve, and posts a Curve after each refinement. */
#include <stdlib.h>

#include "base/memory.h"
#include "run/advice/mixing.h"
#include "ui/tasks/task.h"

#define MOST_TRIALS 10000000 /* a point is not shown until it is whole */

static bool work(Task *task, const void *settings, const Progress *progress, Error *error)
{
    Curve *curve = curve_create(settings);
    curve->settings.trials = MIN(curve->settings.trials, MOST_TRIALS);
    bool refined = true;
    do {
        refined = curve_refine(curve, progress, error);
        task_post(task, NEW_COPY(curve));
    } while (refined && !curve->done && !progress_is_cancelled(progress));
    free(curve);
    return refined;
}

const TaskKind task_curve = {sizeof(Settings), work, free, .follows_screen = true};
