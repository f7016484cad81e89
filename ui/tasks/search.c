#include "ui/tasks/search.h"

#include <stdlib.h>

#include "ui/tasks/task.h"

static bool work(Task *task, const void *data, const Watch *watch, Error *error)
{
    const SearchOrder *order = data;
    Search *search = search_run(&order->settings, &order->rules, watch, error);
    if (search)
        task_post(task, search);
    return search != NULL;
}

const TaskKind task_search = {sizeof(SearchOrder), work, free, .follows_screen = false};
