/* What recorded hands do that the mash's model has no parameter for. */
#pragma once

#include "stats/mash/mash_fit.h"

/* What the chance of a switch of packets may depend on. */
typedef enum { HABIT_RUN, HABIT_DEPTH, HABIT_BALANCE, HABIT_SIDE, HABIT_COUNT } HabitId;

typedef struct {
    double z[HABIT_COUNT]; /* how far the chance of a switch rises with each, in standard errors */
    int warning_count;
    const char *warnings[HABIT_COUNT + 1]; /* pass them to _() */
} MashHabits;

MashHabits mash_habits_of(const Recordings *recordings, const MashFit *fit);
