/* How many of their own mashes a player needs, and what would save some. Every count is what a run
 * of the fitted mash would find. */
#pragma once

#include "base/progress.h"
#include "run/settings.h"
#include "stats/mash/mash_habits.h"

enum { MOST_ADVISED = 60 }; /* a count above this means that no number was found */

/* The mashes that one goal takes. */
typedef struct {
    int count;
    int low, high; /* from 10% to 90% over the plausible mashes */
    int with_cuts; /* with a cut after each; 0 unless that is advised */
} Need;

/* Ways in which a player could change their mash. */
typedef enum {
    TIP_NONE,
    TIP_EVEN_SPLIT,
    TIP_FINER_WEAVE,
    TIP_LOOSER_WEAVE,
    TIP_LEVEL_PACKETS,
    TIP_FREE_BOTTOM,
    TIP_COUNT
} Tip;

typedef struct {
    int cards, recordings, hand;
    double seconds; /* of a mash, or 0 */
    MashFit fit;
    MashHabits habits;
    Need needs[GOAL_COUNT];
    int goals; /* how many of the needs are known so far */
    Tip tip;   /* the change that saves most for the whole deck, once that need is known */
    int saved; /* mashes, by that change */
} Advice;

/* Fits the mash, which is quick. Needs at least LEAST_RECORDINGS. */
Advice advice_of(const Recordings *recordings, const Settings *settings);

/* Adds the need of the next goal, at the tolerance of `settings`, unless cancelled. */
bool advice_advance(Advice *advice, const Settings *settings, const Progress *progress,
                    Error *error);

/* Writes the advised routine for the whole deck. Returns false if none is known. */
bool advice_routine(const Advice *advice, Sequence *routine);
