/* How many of their own mashes a player needs. */
#pragma once

#include "base/progress.h"
#include "run/settings.h"
#include "stats/mash/mash_habits.h"

enum { MOST_ADVISED = 60 }; /* a count above this means that no number was found */

typedef struct {
    int count;           /* the larger of the next two */
    int fitted, redealt; /* for the fitted mash, and for the recordings replayed */
    int low, high;       /* from 10% to 90% over the plausible mashes */
} Need;

typedef struct {
    int cards, recordings, hand;
    double seconds; /* of a mash, or 0 */
    MashFit fit;
    MashHabits habits;
    Need needs[GOAL_COUNT];
    int goals; /* that have their need so far */
} Advice;

/* The part that is quick. Needs at least LEAST_RECORDINGS. */
Advice advice_of(const Recordings *recordings, const Settings *settings);
/* Adds the need of the next goal, unless cancelled. The settings give the tolerance and the hand.
 */
bool advice_advance(Advice *advice, const Recordings *recordings, const Settings *settings,
                    const Progress *progress, Error *error);
