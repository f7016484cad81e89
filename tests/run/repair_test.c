/* The fewest repeats, repairs and curves, on decks that are small enough to be quick. By Bayer and
 * Diaconis's formula, 10 cards need 7 riffles. */
#include "run/advice/repair.h"

#include <stdlib.h>

#include "run/advice/fewest.h"
#include "run/advice/mixing.h"
#include "tests/support/trials.h"

TEST(the_fewest_repeats_are_found_from_any_guess)
{
    Error error;
    Summary summary;
    RepeatSearch search = {settings_for("riffle", 10, 1000), .least = 1, .most = 30,
                           .error = &error};
    for (int guess = 4; guess <= 10; guess += 3) {
        ck_assert_int_eq(fewest_roughly(&search, guess), 7);
        ck_assert_int_eq(fewest_surely(&search, guess, &summary), 7);
        ck_assert_str_eq(summary.sequence.text, "riffle x7");
    }
    search.most = 5;
    ck_assert_int_eq(fewest_surely(&search, 4, &summary), 6);
}

TEST(what_too_few_trials_cannot_tell_is_never_advised)
{
    Error error;
    Summary summary;
    RepeatSearch search = {settings_for("mash x20", 10, 100), .error = &error};
    ck_assert(!fewest_try(&search, 20, &summary));
    Curve *curve = curve_create(&search.settings);
    while (!curve->repaired)
        ASSERT_OK(curve_refine(curve, &(Progress){0}, &error));
    ck_assert_int_eq(curve->points[19].distances[GOAL_ORDER].verdict, VERDICT_UNDECIDED);
    ck_assert(!curve_enough(curve) && !curve->repair.found);
    free(curve);
}

static Repair repair_of(const char *sequence, const char *slow_move)
{
    Error error;
    Repair repair;
    Settings settings = settings_for(sequence, 10, 20000);
    settings.tolerance = 0.2;
    ASSERT_OK(move_times_set(&settings.times, slow_move, "100", &error));
    ASSERT_OK(repair_find(&repair, &settings, &(Progress){0}, &error));
    return repair;
}

TEST(a_repair_repeats_the_cheaper_step_and_never_a_deal)
{
    const Repair mashes = repair_of("riffle, mash", "riffle");
    const Repair riffles = repair_of("riffle, mash", "mash");
    ck_assert(mashes.found && mashes.row == 1 && riffles.found && riffles.row == 0);
    ck_assert(!repair_of("scatter(2)", "riffle").found);
}
