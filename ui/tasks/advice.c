#include "ui/tasks/advice.h"

#include "base/memory.h"
#include "ui/tasks/task.h"

#include <stdlib.h>

static bool work(Task *task, const void *data, const Watch *watch, Error *error)
{
    const AdviceOrder *order = data;
    Advice advice = advice_of(&order->recordings, &order->settings);
    task_post(task, NEW_COPY(&advice));
    while (advice.goals < GOAL_COUNT && !watch_is_cancelled(watch)) {
        if (!advice_advance(&advice, &order->recordings, &order->settings, watch, error))
            return false;
        task_post(task, NEW_COPY(&advice));
    }
    return true;
}

const TaskKind task_advice = {sizeof(AdviceOrder), work, free, .follows_screen = false};
