/* Settings, a tally and what it shows. A result is never changed once it is made. */
#pragma once

#include "run/settings.h"
#include "stats/diagnosis.h"
#include "stats/repeats.h"

typedef struct {
    Settings settings;
    Tally tally;
    Findings findings;
    bool partial; /* there were more trials to come */

    /* Only for shuffles made elsewhere, which have no sequence and no seed: */
    bool audited;
    const Bug *looks_like;  /* or NULL */
    RepeatFindings repeats; /* `watched` is 0 when only a matrix was given */
} Result;

/* Copies the tally, which must hold at least one trial. */
Result *result_create(const Settings *settings, const Tally *tally, const Laws *laws,
                      const Model *model, Error *error);
Result *result_copy(const Result *result, Error *error);
void result_free(Result *result);

/* The distance for the goal that the user set. */
const Distance *result_distance(const Result *result);

/* What a mixing curve or a search keeps of one run. */
typedef struct {
    SequenceText sequence;
    int cards, hand;
    double tolerance;
    int moves;
    double seconds;
    uint64_t trials;
    Distance distances[GOAL_COUNT];
} Summary;

/* Fills in all but the distances. */
void summary_start(Summary *summary, const Settings *settings, uint64_t trials);

void summary_of_result(Summary *summary, const Result *result);
