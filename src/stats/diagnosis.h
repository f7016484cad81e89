/* Naming the bug behind a biased shuffle, from its position matrix. */
#pragma once

#include "stats/bug.h"
#include "stats/tally.h"

/* NULL past the last. */
const Bug *bug_at(int index);

/* The known bug that the matrix fits best, if it rejects a fair shuffle and not that bug; or NULL.
 */
const Bug *diagnose(const Tally *tally);
