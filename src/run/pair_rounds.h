/* Runs the estimate from pairs (stats/pairs/pairs.h) on threads, in rounds of replicates. Each
 * round samples more decks for each move, until the verdict is settled or cannot be. The result
 * depends on neither the threads nor the steps by which it advances. */
#pragma once

#include "base/progress.h"
#include "run/settings.h"
#include "stats/pairs/pairs.h"

enum { REPLICATES = 16 };

typedef struct {
    const Plan *plan;
    bool possible; /* the plan is small enough, and has no exact formula */
    int decks;     /* for each move, in this round */
    int count;     /* replicates made in this round */
    Replicate replicates[REPLICATES];
    double signal, noise; /* their mean, and its standard error */
    PairEstimate pairs;
} PairRounds;

/* The rounds end at once, with no estimate, if a formula is exact, a bound leaves nothing to
 * estimate, or the work would be too much. */
PairRounds pair_rounds_start(const Plan *plan, const Bounds *bounds, const Settings *settings);

/* Makes up to so many more replicates of this round, unless cancelled, for those of `all_rounds`
 * that are still sharpening. Each one's plan must be of the first moves of the next's. */
void pair_rounds_advance(PairRounds *all_rounds, int count, const Settings *settings,
                         int replicates, const Progress *progress);
