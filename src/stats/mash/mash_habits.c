#include "stats/mash/mash_habits.h"

#include <math.h>

#define WARNING_Z 3

/* For a z below 0, and above. */
static const char *const warnings[HABIT_COUNT][2] = {
    [HABIT_RUN] = {N_("Once a clump has begun, it tends to grow."),
                   N_("Your clumps stop at two cards more often than the model's do.")},
    [HABIT_DEPTH] = {N_("Your weave is clumpier towards the bottom."),
                     N_("Your weave is clumpier towards the top.")},
    [HABIT_BALANCE] = {N_("The thinner packet tends to fall in clumps."),
                       N_("The thicker packet tends to fall in clumps.")},
    [HABIT_SIDE] = {N_("Your bottom packet clumps more than your top one."),
                    N_("Your top packet clumps more than your bottom one.")},
};

/* Over the free steps, of each x and of y, which is 1 for a switch. */
typedef struct {
    double steps, y;
    double x[HABIT_COUNT], xx[HABIT_COUNT], xy[HABIT_COUNT];
} Sums;

static void add_steps(Sums *sums, const Recording *recording, int cards)
{
    const Weave weave = weave_of(recording);
    const char *sides = recording->sides;
    double left[2] = {weave.tops, cards - weave.tops};
    for (int place = 1; place < cards - weave.last; place++) {
        const bool side = sides[place - 1] == SIDE_BOTTOM;
        left[side]--;
        if (place <= weave.first)
            continue;
        const bool switched = sides[place] != sides[place - 1];
        const double x[HABIT_COUNT] = {[HABIT_RUN] = sides[place - 2] == sides[place - 1],
                                       [HABIT_DEPTH] = (double)place / cards,
                                       [HABIT_BALANCE] = log(left[!side] / left[side]),
                                       [HABIT_SIDE] = side};
        sums->steps++;
        sums->y += switched;
        for (HabitId id = 0; id < HABIT_COUNT; id++) {
            sums->x[id] += x[id];
            sums->xx[id] += x[id] * x[id];
            sums->xy[id] += x[id] * switched;
        }
    }
}

MashHabits mash_habits_of(const Recordings *recordings, const MashFit *fit)
{
    MashHabits habits = {0};
    Sums sums = {0};
    for (int i = 0; i < recordings->count; i++)
        add_steps(&sums, &recordings->lines[i], recordings->cards);

    if (fit->varies)
        habits.warnings[habits.warning_count++] =
            N_("Your neatness varies from one mash to the next.");
    for (HabitId id = 0; id < HABIT_COUNT; id++) {
        const double y = sums.y / sums.steps;
        const double variance = y * (1 - y) * (sums.xx[id] - sums.x[id] * sums.x[id] / sums.steps);
        habits.z[id] = variance > 1e-9 ? (sums.xy[id] - y * sums.x[id]) / sqrt(variance) : 0;
        if (fabs(habits.z[id]) > WARNING_Z)
            habits.warnings[habits.warning_count++] = warnings[id][habits.z[id] > 0];
    }
    return habits;
}
