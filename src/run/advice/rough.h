/* The rough estimate: whether a sequence may be mixed, for a small part of the cost of a full run.
 * It chooses what gets a full run, and never gives a verdict itself. */
#pragma once

#include "run/experiment.h"

/* How much work a sequence gets while it looks near the tolerance. */
typedef enum {
    EFFORT_LEAST, /* for one candidate among many */
    EFFORT_USUAL,
    EFFORT_MOST, /* just before a full run, which then continues from this work */
} Effort;

typedef struct {
    double distance; /* from fair */
    double rank;     /* smaller is nearer to fair, even among distances close to 1 */
    double excess;   /* the chi-square distance, as a multiple of the most that would pass */
    bool proved;     /* mixed, by a formula */
    bool may_mix;    /* a full run might call it mixed */
} RoughEstimate;

/* Estimates the distance for the goal of `settings`, with which the experiment was just created.
 * After a cancellation the figures mean nothing. */
RoughEstimate rough_estimate(Experiment *experiment, const Settings *settings, Effort effort,
                             const Progress *progress);

/* The chi-square distance of the whole deck, so roughly that it serves only to rank sequences. */
double rough_glance(const Plan *plan, const Settings *settings, const Progress *progress);

/* Does just enough of an experiment to draw a first figure for each of its stages. Returns false if
 * it was cancelled. */
bool rough_run(Experiment *experiment, const Settings *settings, const Progress *progress);

/* Runs an experiment to its end, unless a shorter run already shows that it is not mixed. Returns
 * false if it was cancelled. */
bool rough_or_full_run(Experiment *experiment, const Settings *settings, const Progress *progress);
