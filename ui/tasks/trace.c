/* Follows the run's first deck through its moves, and posts one Trace. */
#include <stdlib.h>

#include "run/trace.h"
#include "ui/tasks/task.h"

static bool work(Task *task, const void *settings, const Progress *progress, Error *error)
{
    (void)error;
    task_post(task, trace_create(settings, progress));
    return true;
}

const TaskKind task_trace = {sizeof(Settings), work, free, .follows_screen = true};
