#include "ui/state/history.h"

#include <stdlib.h>

#include "base/memory.h"

static void forget_from(History *history, int first)
{
    while (history->count > first)
        free(history->kept[--history->count]);
}

void history_keep(History *history, const Work *present)
{
    forget_from(history, history->undone);
    if (history->count == MAX_HISTORY) {
        free(history->kept[0]);
        memmove(history->kept, history->kept + 1, sizeof(Work *) * (size_t)--history->count);
    }
    history->kept[history->count++] = NEW_COPY(present);
    history->undone = history->count;
}

/* Swapping puts the present where the opposite step will look for it. */
bool history_step(History *history, int direction, Work *present)
{
    const int index = history->undone - (direction < 0);
    if (index < 0 || index == history->count)
        return false;
    const Work other = *history->kept[index];
    *history->kept[index] = *present;
    *present = other;
    history->undone += direction;
    return true;
}

void history_release(History *history)
{
    forget_from(history, 0);
}
