#include "ui/tasks/search.h"

#include <stdlib.h>

#include "ui/tasks/task.h"

static bool work(Task *task, const void *data, const Progress *progress, Error *error)
{
    const SearchInput *input = data;
    Search *search = search_run(&input->settings, &input->rules, progress, error);
    if (search)
        task_post(task, search);
    return search != NULL;
}

const TaskKind task_search = {sizeof(SearchInput), work, free, .follows_screen = false};
