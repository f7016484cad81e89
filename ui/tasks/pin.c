/* Runs a stored pin again, and posts one Result. */
#include "run/experiment.h"
#include "ui/tasks/task.h"

static bool work(Task *task, const void *settings, const Progress *progress, Error *error)
{
    Experiment *experiment = experiment_create(settings, error);
    if (!experiment)
        return false;
    Result *result =
        experiment_finish(experiment, progress) ? experiment_result(experiment, error) : NULL;
    experiment_free(experiment);
    if (result)
        task_post(task, result);
    return result || progress_is_cancelled(progress);
}

const TaskKind task_pin = {sizeof(Settings), work, result_free, .follows_screen = false};
