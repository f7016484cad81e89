/* The undo and redo stacks of the laboratory. */
#pragma once

#include "ui/state/audits.h"

enum { MAX_HISTORY = 128 };

/* What is on the screen, and what undo restores. */
typedef struct {
    Settings settings;
    Label name;
    int row;                /* the selected step */
    const KeptAudit *audit; /* on show in place of a run, or NULL */
    bool edited;            /* by the user, so it must be kept as a sitting */
    uint64_t sitting;       /* the id that it is kept under; 0 asks for a new one */
} Work;

/* Start from {0}. */
typedef struct {
    Work *kept[MAX_HISTORY]; /* oldest first; those from `undone` on are to redo */
    int undone, count;
} History;

/* Adds the work that is about to be replaced, and forgets what could be redone. */
void history_keep(History *history, const Work *present);

/* Steps back for -1 and forward for 1. Returns false if there is nowhere to go. */
bool history_step(History *history, int direction, Work *present);

void history_release(History *history);
