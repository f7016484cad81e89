/* Finding the quickest sequence by hand that is mixed.
 *
 * There are too many sequences to try, so this is a beam search in order of hand time. Candidates
 * are ranked on few trials of other seeds. Only an ordinary full run, on the user's own seed, can
 * make one the winner, so luck in the ranking cannot. */
#pragma once

#include "run/experiment.h"
#include "run/search/rules.h"

enum { MAX_FRONTIER = 12, SEARCH_TRIALS = 1000000 /* enough to tell at the usual tolerance */ };

typedef struct {
    Settings settings;
    SequenceText moves; /* the moves that it could use */
    double within;      /* the limit in seconds */
    int length;
    Summary frontier[MAX_FRONTIER]; /* each takes longer than the last, and is nearer to fair */
    bool found;                     /* the last of them is mixed */
    int tried;                      /* sequences */
    bool partial;                   /* it was cancelled */
} Search;

/* Returns NULL on an error. Release the answer with free(). */
Search *search_run(const Settings *settings, const Rules *rules, const Progress *progress,
                   Error *error);

/* The quickest sequence that is mixed, or NULL. */
const Summary *search_best(const Search *search);

/* Whether to warn that it may take minutes. */
bool search_is_long(const Settings *settings);

/* Whether each candidate costs so much to measure that only repeats of one move are tried. */
bool search_is_plain(const Settings *settings);
