/* Turns the evidence about a distance into a verdict.
 *
 * The distance from fair is total variation: the most by which the chance of any bet is off. It
 * cannot be simulated, so each source hands in what it can support, and one function judges. */
#pragma once

#include "stats/distance/witness.h"

typedef enum { VERDICT_FAIR, VERDICT_UNFAIR, VERDICT_PASSES, VERDICT_UNDECIDED } Verdict;

/* What stands between an undecided verdict and a decided one. */
typedef enum {
    MISSING_NOTHING,
    MISSING_TRIALS,
    MISSING_PAIRS,      /* the estimate from pairs is not finished */
    MISSING_MARGIN,     /* the distance is too near the tolerance to tell */
    MISSING_PRECISION,  /* the estimate from pairs is too noisy to tell */
    MISSING_SHAPE,      /* a few cards stick, so the estimate may be far too high */
    MISSING_SIZE,       /* an audit has detected a bias, of which it may see only a part */
    MISSING_RANDOMNESS, /* the moves may spend too little */
    MISSING_VARIETY,    /* the same orders keep coming back */
    MISSING_COPIES,     /* they could not be followed from the deck before */
    MISSING_ORDER,      /* only positions were counted */
} Missing;

/* A distance and its range. All are NAN while the trials are too few. */
typedef struct {
    double value, low, high;
} Estimate;

#define ESTIMATE_NONE ((Estimate){NAN, NAN, NAN})

typedef struct {
    double lower, upper; /* sure bounds */
    bool exact;          /* the distance is `upper` */
    Estimate estimate;
    Witness witness; /* the histogram that is furthest from its law */
    double margin;   /* the most that luck adds to the witness's distance */
    Missing doubt;   /* forbids a pass whatever the figures are */
} Evidence;

/* The same evidence, with the witness in the lower bound and the estimate within the bounds. */
Evidence evidence_reconciled(Evidence evidence);

/* The evidence must have been reconciled. */
Verdict verdict_of(const Evidence *evidence, double tolerance);

static inline bool verdict_is_mixed(Verdict verdict)
{
    return verdict == VERDICT_FAIR || verdict == VERDICT_PASSES;
}

/* As in JSON. */
const char *verdict_key(Verdict verdict);
