/* Naming the bug behind a biased shuffle, from its position matrix. */
#pragma once

#include "stats/bugs/bug.h"
#include "stats/count/tally.h"

/* NULL past the last. */
const Bug *bug_at(int index);

typedef struct {
    const Bug *bug; /* or NULL */
    int amount;     /* for a bug that has one */
} Diagnosis;

/* The known bug that the matrix fits best, if it fits, and far better than a fair shuffle does. */
Diagnosis diagnose(const Tally *tally);
