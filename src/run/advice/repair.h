/* The cheapest change to one step of a routine: more repeats where it is not mixed, and fewer or
 * none where it is. It never adds a pile deal. */
#pragma once

#include "base/progress.h"
#include "run/result.h"

typedef struct {
    bool found;
    int row;
    int repeats;     /* that the step should have; 0 to drop it */
    Summary summary; /* of the routine once it is changed, which is mixed */
    int idle_row;    /* a step that surely adds nothing, or -1 */
} Repair;

/* Returns false only on an error. It finds nothing if cancelled, or for moves in software. */
bool repair_find(Repair *repair, const Settings *settings, const Progress *progress, Error *error);
