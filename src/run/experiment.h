/* An experiment shuffles and counts decks, on as many threads as the settings allow.
 *
 * Trial t is deck t mod BATCH_DECKS of a batch that is seeded from the seed and its own number. So
 * neither threads, nor pauses, nor the steps by which an experiment advances change its counts.
 * Call these from one thread at a time. */
#pragma once

#include "run/pair_rounds.h"
#include "run/result.h"

typedef struct Experiment Experiment;

Experiment *experiment_create(const Settings *settings, Error *error);
/* An experiment in stages is one on each of several sequences, for the moves of the longest alone.
 * Each must be the first moves of the next, with the other settings alike. The counts of a stage
 * are those of an ordinary run. Unless they take a stage, the calls below speak of the last. */
Experiment *experiment_create_stages(const Settings *stages, int count, Error *error);

/* As many as there is memory for, which is at least one. */
int experiment_most_stages(const Settings *settings);

void experiment_free(Experiment *experiment);

/* Counts until there are `trials` in all, and returns true; or until cancelled. */
bool experiment_advance(Experiment *experiment, uint64_t trials, const Progress *progress);

/* Makes up to so many more replicates of the estimate from pairs, and returns its state. */
const PairRounds *experiment_advance_pairs(Experiment *experiment, int replicates,
                                           const Progress *progress);

/* Finishes the estimate from pairs. Returns false if it was cancelled. */
bool experiment_finish_pairs(Experiment *experiment, const Progress *progress);

/* Finishes the pairs and all the trials. A few trials come first, to have some to report.
 */
bool experiment_finish(Experiment *experiment, const Progress *progress);

uint64_t experiment_trials(const Experiment *experiment);
const Bounds *experiment_bounds(const Experiment *experiment);

/* These three need at least one trial. */
Result *experiment_result(Experiment *experiment, Error *error);
Distance experiment_distance(Experiment *experiment, Goal goal);
void experiment_summarise(Experiment *experiment, Summary *summary);
void experiment_summarise_stage(Experiment *experiment, int stage, Summary *summary);
