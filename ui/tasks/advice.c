#include "ui/tasks/advice.h"

#include <stdlib.h>

#include "base/memory.h"
#include "ui/tasks/task.h"

static bool work(Task *task, const void *data, const Progress *progress, Error *error)
{
    const AdviceInput *input = data;
    Advice advice = advice_of(&input->recordings, &input->settings);
    task_post(task, NEW_COPY(&advice));
    while (advice.goals < GOAL_COUNT && !progress_is_cancelled(progress)) {
        if (!advice_advance(&advice, &input->settings, progress, error))
            return false;
        task_post(task, NEW_COPY(&advice));
    }
    return true;
}

const TaskKind task_advice = {sizeof(AdviceInput), work, free, .follows_screen = false};
