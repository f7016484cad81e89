/* The fewest repeats of one step that leave a sequence mixed for its goal. */
#pragma once

#include "base/progress.h"
#include "run/result.h"

typedef struct {
    Settings settings;
    int row;         /* the step */
    int least, most; /* repeats; 0 drops the step */
    Progress progress;
    Error *error;
    bool starved; /* a try lacked only trials, so no number of repeats will pass */
    bool failed;  /* for want of memory, as `error` says */
} RepeatSearch;

/* Both return `most` + 1 if there are none, or if the quest is cancelled or fails. */
/* By a quick estimate, which may be off by one or two. */
int fewest_roughly(RepeatSearch *search, int guess);
/* By the verdicts of ordinary runs, so the guess should be good. It leaves the winner's summary. */
int fewest_surely(RepeatSearch *search, int guess, Summary *summary);

/* Whether an ordinary run calls so many repeats mixed; if so, it leaves the summary. */
bool fewest_try(RepeatSearch *search, int repeats, Summary *summary);
