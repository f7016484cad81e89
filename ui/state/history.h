/* Undo and redo. */
#pragma once

#include "run/result.h"

enum { MAX_HISTORY = 128 };

/* What undo restores. */
typedef struct {
    Settings settings;
    Label name;
    int row;             /* the selected step */
    const Result *audit; /* on show in place of a run, or NULL */
    bool edited;         /* it is the user's own work, which `last` must keep */
} Work;

/* Start from {0}. */
typedef struct {
    Work *kept[MAX_HISTORY]; /* oldest first; those from `undone` on are to redo */
    int undone, count;
} History;

/* Keeps the work that is about to be replaced. */
void history_keep(History *history, const Work *present);

/* Steps back for -1 and forward for 1. Returns false if there is nowhere to go. */
bool history_step(History *history, int direction, Work *present);

void history_release(History *history);
