/* The mash that best explains some recordings, and how sure that is.
 *
 * The fit is pulled towards typical hands by one imaginary recording of them, so that a few lucky
 * or unlucky recordings do not decide it. */
#pragma once

#include "shuffle/mash.h"
#include "shuffle/recording.h"
#include "shuffle/sequence.h"

enum { FIT_DRAWS = 20 };

/* A fitted value, and its range from 5% to 95%. */
typedef struct {
    double value, low, high;
} Interval;

/* What the recordings show of the top card or the bottom card. */
typedef struct {
    int stays;   /* in so many recordings it stayed in place */
    bool sticks; /* that is so many that a routine should have cuts between its mashes */
} EndCard;

typedef struct {
    Step mash;
    Interval params[MAX_PARAMS]; /* in the order of the mash's parameters */
    Step draws[FIT_DRAWS];       /* other mashes, drawn by how plausible they are */
    EndCard top, bottom;
    bool varies; /* the neatness differs between the recordings by more than luck */
} MashFit;

/* Needs at least LEAST_RECORDINGS. */
MashFit mash_fit_of(const Recordings *recordings);

static inline bool mash_fit_sticks(const MashFit *fit)
{
    return fit->top.sticks || fit->bottom.sticks;
}
