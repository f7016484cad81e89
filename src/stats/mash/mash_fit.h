/* The mash that best explains some recordings, and how sure that is. */
#pragma once

#include "shuffle/recording.h"
#include "shuffle/sequence.h"

enum { FIT_DRAWS = 20 };

/* From 5% to 95%. */
typedef struct {
    double value, low, high;
} Interval;

typedef struct {
    Step mash;
    Interval params[MAX_PARAMS]; /* in the mash's order */
    Step draws[FIT_DRAWS];       /* other mashes, spread as evenly as they are plausible */

    double dispersion; /* chi-square of the recordings' own neatnesses */
} MashFit;

/* Needs at least LEAST_RECORDINGS. */
MashFit mash_fit_of(const Recordings *recordings);
