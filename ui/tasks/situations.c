/* Fills a SituationTable, and posts it after each figure. */
#include "run/advice/situations.h"

#include <stdlib.h>

#include "ui/tasks/task.h"

static bool work(Task *task, const void *input, const Progress *progress, Error *error)
{
    SituationTable table = *(const SituationTable *)input;
    while (!table.done && !progress_is_cancelled(progress)) {
        if (!situation_table_advance(&table, progress, error))
            return false;
        task_post(task, NEW_COPY(&table));
    }
    return true;
}

const TaskKind task_situations = {sizeof(SituationTable), work, free, .follows_screen = false};
/* The same for an export, which may wait while the dialog of situations is open. */
const TaskKind task_handout = {sizeof(SituationTable), work, free, .follows_screen = false};
