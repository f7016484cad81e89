/* Finds the fewest repeats of one step that leave a sequence mixed for its goal. */
#pragma once

#include "base/progress.h"
#include "run/result.h"

typedef struct {
    Settings settings;
    int row;         /* of the step */
    int least, most; /* repeats to try; 0 drops the step */
    Progress progress;
    Error *error;
    bool starved; /* set when a run had too few trials to pass, so that more repeats are no use */
    bool failed;  /* set when memory ran out, as `error` says */
} RepeatSearch;

/* These two return `most` + 1 if no number will do, or the search is cancelled or fails. The first
 * goes by the rough estimate, and may be off by one or two. The second goes by the verdicts of full
 * runs, so it needs a good guess; it fills `summary`, if given, with the run that passed. */
int fewest_roughly(RepeatSearch *search, int guess);
int fewest_surely(RepeatSearch *search, int guess, Summary *summary);

/* Whether a full run calls so many repeats mixed. If so, it fills `summary`, if given. */
bool fewest_try(RepeatSearch *search, int repeats, Summary *summary);
