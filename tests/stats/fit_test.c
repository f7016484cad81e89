/* Fits of recordings that the textbook model made, from parameters that are known. */
#include "stats/mash/mash_fit.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "shuffle/mash.h"
#include "stats/mash/mash_habits.h"
#include "tests/support/trials.h"

#define HANDS "mash(neatness=0.55, error=8, offset=3, split=34, wobble=5)"

static const double truth[] = {[MASH_NEATNESS] = 0.55,
                               [MASH_ERROR] = 8,
                               [MASH_OFFSET] = 3,
                               [MASH_SPLIT] = 34,
                               [MASH_WOBBLE] = 5};

TEST(many_recordings_give_back_the_parameters_and_no_warning)
{
    /* Five standard errors of 1000 recordings, and for the whole numbers at least rounding. */
    const double slack[] = {[MASH_NEATNESS] = 0.015,
                            [MASH_ERROR] = 2,
                            [MASH_OFFSET] = 0,
                            [MASH_SPLIT] = 0,
                            [MASH_WOBBLE] = 2};
    Recordings *recordings = recordings_of(HANDS, 60, MAX_RECORDINGS, 1);
    const MashFit fit = mash_fit_of(recordings);
    for (int i = 0; i < COUNT_OF(truth); i++)
        ck_assert_double_le(fabs(fit.params[i].value - truth[i]), slack[i]);
    ck_assert_int_eq(mash_habits_of(recordings, &fit).warning_count, 0);
    free(recordings);
}

/* An interval of whole numbers holds more than its 90%, so only the neatness has a ceiling. */
TEST(intervals_cover_the_truth_as_often_as_they_claim)
{
    enum { ROUNDS = 200 };
    test_skip_if_sanitized();
    const double slack = 3 * sqrt(ROUNDS * 0.9 * 0.1);
    int covered[COUNT_OF(truth)] = {0};
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        Recordings *recordings = recordings_of(HANDS, 60, 10, seed);
        const MashFit fit = mash_fit_of(recordings);
        for (int i = 0; i < COUNT_OF(truth); i++)
            covered[i] += fit.params[i].low <= truth[i] && truth[i] <= fit.params[i].high;
        free(recordings);
    }
    for (int i = 0; i < COUNT_OF(truth); i++)
        ck_assert_msg(covered[i] >= 0.9 * ROUNDS - slack, "parameter %d: %d", i, covered[i]);
    ck_assert_double_le(covered[MASH_NEATNESS], 0.9 * ROUNDS + slack);
}

TEST(hands_that_change_from_mash_to_mash_are_warned_of)
{
    Recordings *neat = recordings_of("mash(0.9)", 60, 5, 1);
    Recordings *loose = recordings_of("mash(0.4)", 60, 5, 2);
    Error error;
    for (int i = 0; i < loose->count; i++)
        ASSERT_OK(recordings_add(neat, &loose->lines[i], &error));
    const MashFit fit = mash_fit_of(neat);
    ASSERT_CONTAINS(mash_habits_of(neat, &fit).warnings[0], "varies");
    free(neat);
    free(loose);
}

/* Each weave is written to have one habit, and the same habit the other way round follows it. */
static const struct {
    const char *weave, *warning;
} habits[] = {
    {"TUTUTTTTTTUUUUUUTUTUTTTTTTUUUUUUTUTU", "it tends to grow"},
    {"TUUTTUUTTUUTTUUTTUUTTUUTTUUTTUUTTUUT", "stop at two cards"},
    {"TUTUTUTUTUTUTUTUTUTTTUUUTTTUUUTTTUUT", "towards the bottom"},
    {"TUUTTTUUUTTTUUUTTTUTUTUTUTUTUTUTUTUT", "towards the top"},
    {"TUUUTUUUTUUUTUUUTUUUTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT", "The thinner packet"},
    {"UTUUUTUUUTUUUTUUUTUUUTUUUTUUUTUUUTUUUTUUUUUUUUUUUU", "The thicker packet"},
    {"TUUUTUUUTUUUTUUUTUUUTUUUTUUUTUUUTUUT", "Your bottom packet clumps more"},
    {"UTTTUTTTUTTTUTTTUTTTUTTTUTTTUTTTUTTU", "Your top packet clumps more"},
};

TEST_EACH(a_habit_is_warned_of_and_its_opposite_is_not, COUNT_OF(habits))
{
    Recordings *recordings = NEW(Recordings);
    Recording line;
    Error error;
    text_copy(line.sides, sizeof line.sides, habits[_i].weave);
    while (recordings->count < 10)
        ASSERT_OK(recordings_add(recordings, &line, &error));
    const MashFit fit = mash_fit_of(recordings);
    const MashHabits found = mash_habits_of(recordings, &fit);
    GROWING(warnings);
    for (int i = 0; i < found.warning_count; i++)
        writer_add(&warnings, "%s\n", found.warnings[i]);
    ASSERT_CONTAINS(warnings.text, habits[_i].warning);
    ck_assert_ptr_null(strstr(warnings.text, habits[_i ^ 1].warning));
    free(recordings);
}
