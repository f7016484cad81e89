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
    /* Ten steady mashes, of 500 steps in all, would give a range of 0.07. */
    ck_assert_double_gt(fit.params[MASH_NEATNESS].high - fit.params[MASH_NEATNESS].low, 0.15);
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

static Recordings *repeated(const char *const *lines, int count)
{
    Recordings *recordings = NEW(Recordings);
    Recording line;
    Error error;
    for (int i = 0; i < count; i++) {
        text_copy(line.sides, sizeof line.sides, lines[i % 3]);
        ASSERT_OK(recordings_add(recordings, &line, &error));
    }
    return recordings;
}

static const char *const uneven[] = {"UUUTUTTUTUTUUTUTTUTUTTTT", "UUTUTUUTTUTUTUTTUUTUTTTT",
                                     "UUTUTTUTUUTUTUTTUTUUTUTT"};
/* Both end cards stay in each of these. */
static const char *const held[] = {"TUUTUTTUTUTTUUTUTTUU", "TTUTUUTUTTUTUUTUTUTU",
                                   "TUTTUUTUTUUTTUTTUTUU"};

/* From a separate program. */
static const struct {
    const char *const *lines;
    int count;
    int values[MAX_PARAMS];
    double top, bottom; /* the chances of staying through the weave alone */
} fits[] = {
    {uneven, 3, {70, 2, 2, 13, 2, 0, 0}, 0.0312, 0.1437},
    {held, 3, {66, 2, 0, 10, 4, 0, 0}, 0.5, 0.5},
    {held, 12, {70, 0, -1, 10, 1, 0, 45}, 0.875, 0.6381},
    {held, 90, {72, 0, -1, 10, 0, 0, 91}, 1, 0.6476},
};

TEST_EACH(a_fit_is_pulled_towards_typical_hands, COUNT_OF(fits))
{
    Recordings *recordings = repeated(fits[_i].lines, fits[_i].count);
    const MashFit fit = mash_fit_of(recordings);
    const Args args = step_args(&fit.mash, recordings->cards);
    for (int i = 0; i < MAX_PARAMS; i++)
        ck_assert_int_eq(args.values[i], fits[_i].values[i]);
    ck_assert_double_eq_tol(mash_stay_chance(&args, MASH_TOP), fits[_i].top, 1e-4);
    ck_assert_double_eq_tol(mash_stay_chance(&args, MASH_BOTTOM), fits[_i].bottom, 1e-4);
    free(recordings);
}

/* Each has 17 switches in the 19 steps between its first and last runs. */
TEST(very_neat_hands_are_taken_as_measured)
{
    const char *const neat[] = {"UTUTUTUTTUTUTUTUUTUTUT", "UTUTUUTUTUTUTUTTUTUTUT",
                                "UTUTUTUTUTTUUTUTUTUTUT"};
    Recordings *recordings = repeated(neat, 3);
    ck_assert_int_eq(mash_fit_of(recordings).mash.values[MASH_NEATNESS].number,
                     lround(100 * (3 * 17 + 0.5) / (3 * 19 + 1)));
    free(recordings);
}

/* Between the first run and the last, two lines switch at 3 of 19 steps and one at 17. */
TEST(a_neatness_that_varies_counts_as_less_evidence_and_is_lowered_further)
{
    const char *const lines[] = {"UTTTTTUUUUUTTTTTUUUUUT", "UTUTUTUTTUTUTUTUUTUTUT",
                                 "UTTTTTUUUUUTTTTTUUUUUT"};
    Recordings *recordings = repeated(lines, 3);
    const MashFit fit = mash_fit_of(recordings);
    const double q = (3 + 17 + 3 + 0.5) / (3 * 19 + 1);
    const double chi_square = (2 * pow(3 - 19 * q, 2) + pow(17 - 19 * q, 2)) / (19 * q * (1 - q));
    const double evidence = 3 / (chi_square / 2);
    ck_assert(fit.varies);
    ck_assert_int_eq(fit.mash.values[MASH_NEATNESS].number,
                     lround(100 * ((evidence * q + 0.7) / (evidence + 1) - 0.15 / sqrt(evidence))));
    free(recordings);
}

TEST(an_end_card_may_stick_from_70_percent_of_five_recordings)
{
    static const struct {
        int count, stays;
        bool sticks;
        double believed; /* the chance of staying in the fit */
    } cases[] = {{4, 4, false, 4 / 7.0},   {5, 3, false, 0.6}, {5, 4, true, 0.8},
                 {5, 5, true, 0.8},        {8, 6, true, 0.75}, {10, 7, true, 0.7},
                 {12, 8, false, 8 / 12.0}, {27, 27, true, 0.9}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Recordings *recordings = repeated(uneven, cases[i].count);
        for (int line = 0; line < cases[i].stays; line++)
            recordings->lines[line].sides[recordings->cards - 1] = SIDE_BOTTOM;
        const MashFit fit = mash_fit_of(recordings);
        const Args args = step_args(&fit.mash, recordings->cards);
        const double by_weave = mash_stay_chance(&args, MASH_BOTTOM);
        ck_assert(mash_fit_sticks(&fit) == cases[i].sticks && !fit.top.sticks);
        ck_assert_double_eq_tol(by_weave + (1 - by_weave) * args.values[MASH_BOTTOM] / 100,
                                cases[i].believed, 0.005);
        free(recordings);
    }
}
