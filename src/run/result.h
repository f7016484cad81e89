/* The result of a run or an audit: its settings, tally and findings. It never changes once made. */
#pragma once

#include "run/settings.h"
#include "stats/bugs/diagnosis.h"
#include "stats/findings.h"
#include <stdatomic.h>

/* Where a result's decks came from. What is known of them is in the coverage of its tally. */
typedef enum { ORIGIN_RUN, ORIGIN_DECKS, ORIGIN_HANDS, ORIGIN_GAMES } Origin;

typedef struct Result Result;
struct Result {
    Origin origin;
    Settings settings;
    Tally tally;
    Findings findings;
    bool partial;       /* there were more trials or rounds of pairs to come */
    atomic_int sharers; /* besides its first owner */
    /* Of an audit: */
    Diagnosis looks_like;
    Result *between; /* each deck taken as a shuffle of the one before, or NULL */
    bool dependent;  /* that shows a bias which the decks by themselves do not explain */
    bool suspicious; /* no bias is detected, but luck would seldom come so near to it */
    double luck;     /* how seldom: the least p, times the number of tests */
};

/* Copies the input's tally. */
Result *result_create(Origin origin, const Settings *settings, const FindingsInput *input,
                      Error *error);
/* A finished result never changes, so it can have another owner. Each calls result_free. */
Result *result_share(const Result *result);
void result_free(void *pointer);

static inline bool result_covers(const Result *result, Coverage needs)
{
    return tally_covers(&result->tally, needs);
}

/* The distance for the goal that the user set. */
const Distance *result_distance(const Result *result);

/* NAN where the moves are not known, or not done by hand. */
double result_seconds(const Result *result);

/* What a mixing curve, a search or a pin keeps of one run. */
typedef struct {
    SequenceText sequence, brief;
    int cards, hand;
    double tolerance;
    int moves;
    int woven; /* the most cards in one weave */
    double seconds;
    uint64_t trials;
    Distance distances[GOAL_COUNT];
} Summary;

void summary_fill(Summary *summary, const Settings *settings, uint64_t trials,
                  const Distance distances[GOAL_COUNT]);
void summary_of_result(Summary *summary, const Result *result);
