/* How many mashes are needed, against a separate program that raises the matrices of single cards
 * and of pairs to powers. */
#include <math.h>
#include <stdlib.h>

#include "run/advice/fewest.h"
#include "run/advice/mash_advice.h"
#include "run/advice/rough.h"
#include "run/experiment.h"
#include "tests/support/trials.h"

#define MOST_SIGNAL 0.01 /* the chi-square distance at which the upper end is 0.05 */

/* The chi-square distance, from one round, or for small decks two, of the estimate from pairs. */
static double signal_after(const char *mash, int repeats, int cards)
{
    Error error;
    const Settings settings = settings_for(label_of("%s x%d", mash, repeats).text, cards, 1);
    Experiment *experiment = experiment_create(&settings, &error);
    ASSERT_OK(experiment != NULL);
    experiment_advance_pairs(experiment, REPLICATES, &(Progress){0});
    const double signal =
        experiment_advance_pairs(experiment, cards > 52 ? 0 : REPLICATES, &(Progress){0})->signal;
    experiment_free(experiment);
    return signal;
}

/* The count is where the signal falls to MOST_SIGNAL. It is interpolated and good to 0.2; a half
 * stands for one that is known only to lie between two whole numbers. */
static const struct {
    const char *mash;
    int cards;
    double count;
    int repeats;
    double estimate; /* after so many repeats, to a tenth of itself */
} counts[] = {
    {"mash", 10, 8.5, 9, 0.031},
    {"mash", 20, 10.5, 11, 0.027},
    {"mash", 40, 11.1, 12, 0.021},
    {"mash", 52, 11.5, 12, 0.033},
    {"mash", 60, 12.5, 13, 0.029},
    {"mash", 99, 13.5, 14, 0.036},
    {"mash(0.7)", 40, 8.3, 9, 0.021},
    {"mash(0.6, error=8, offset=1, split=19, wobble=4)", 40, 10.5, 12, 0.016},
    {"mash(0.6, error=8, offset=1, split=19, wobble=4, bottom=0.5)", 40, 16.1, 12, 0.115},
    {"mash(error=16, offset=4, split=23, wobble=12, bottom=0.7)", 40, 12.7, 12, 0.050},
    {"mash(error=16, offset=4, split=23, wobble=12, top=0.7)", 40, 12.1, 12, 0.042},
    {"mash(error=2, split=13, wobble=2)", 24, 7.8, 0, 0},
    {"mash(0.66, error=2, offset=0, split=10, wobble=4)", 20, 7.6, 0, 0},
};

TEST_EACH(a_mash_mixes_at_its_count_and_no_sooner, COUNT_OF(counts))
{
    test_skip_if_sanitized();
    const int enough = (int)ceil(counts[_i].count + 0.2);
    const int too_few = (int)floor(counts[_i].count - 0.2);
    double signal = signal_after(counts[_i].mash, enough, counts[_i].cards);
    ck_assert_double_le(signal, MOST_SIGNAL);
    ck_assert_double_gt(signal_after(counts[_i].mash, too_few, counts[_i].cards), MOST_SIGNAL);
    if (counts[_i].repeats == 0)
        return;
    if (counts[_i].repeats != enough)
        signal = signal_after(counts[_i].mash, counts[_i].repeats, counts[_i].cards);
    ck_assert_double_eq_tol(distance_of_signal(signal), counts[_i].estimate,
                            counts[_i].estimate / 10);
}

static const struct {
    int cards, hand, mashes;
} opening_hands[] = {{10, 5, 5}, {20, 5, 6}, {40, 5, 8}, {52, 5, 9}, {60, 7, 10}, {99, 7, 11}};

TEST_EACH(typical_mashes_mix_the_opening_hand_at_their_count, COUNT_OF(opening_hands))
{
    test_skip_if_sanitized();
    Error error;
    Summary summary;
    RepeatSearch search = {settings_for("mash", opening_hands[_i].cards, DEFAULT_TRIALS),
                           .error = &error};
    search.settings.goal = GOAL_HAND;
    search.settings.hand = opening_hands[_i].hand;
    search.settings.coverage &= ~(Coverage)COVERS_ORDER;
    ck_assert(fewest_try(&search, opening_hands[_i].mashes, &summary));
    ck_assert(!fewest_try(&search, opening_hands[_i].mashes - 1, &summary));
}

/* Each hand differs from very neat ones in one habit. */
static const struct {
    const char *mash;
    Tip tip;
} habits[] = {{"mash(error=1, split=8)", TIP_EVEN_SPLIT},
              {"mash(0.3, offset=2)", TIP_FINER_WEAVE},
              {"mash(offset=-1, wobble=3)", TIP_LEVEL_PACKETS}};

TEST_EACH(the_costliest_habit_is_named_with_what_it_would_save, COUNT_OF(habits))
{
    test_skip_if_sanitized();
    Error error;
    const Settings settings = settings_for("", 12, 1);
    Recordings *recordings = recordings_of(habits[_i].mash, settings.cards, 100, 1);
    Advice advice = advice_of(recordings, &settings);
    ASSERT_OK(advice_advance(&advice, &settings, &(Progress){0}, &error));
    ck_assert_int_eq(advice.tip, habits[_i].tip);
    /* What is left is within two of the count of very neat hands. */
    const int left = advice.needs[GOAL_ORDER].count - advice.saved;
    ck_assert_double_le(signal_after("mash(0.7)", left + 2, settings.cards), MOST_SIGNAL);
    ck_assert_double_gt(signal_after("mash(0.7)", left - 3, settings.cards), MOST_SIGNAL);
    free(recordings);
}

TEST(an_even_split_saves_just_as_many_mashes_as_is_said)
{
    test_skip_if_sanitized();
    Settings settings = settings_for("mash(0.7)", 12, DEFAULT_TRIALS);
    Recordings *recordings = recordings_of(habits[0].mash, settings.cards, 100, 1);
    Advice advice = advice_of(recordings, &settings);
    ck_assert(advice_advance(&advice, &settings, &(Progress){0}, &(Error){""}));
    Step *even = settings.sequence.steps;
    for (int i = 0; i < MAX_PARAMS; i++)
        if (i != MASH_SPLIT && i != MASH_ERROR)
            even->values[i] = advice.fit.mash.values[i];
    for (int fewer = 0; fewer < 2; fewer++) {
        even->count = advice.needs[GOAL_ORDER].count - advice.saved - fewer;
        Result *result = run_settings(&settings);
        ck_assert(verdict_is_mixed(result_distance(result)->verdict) == !fewer);
        result_free(result);
    }
    free(recordings);
}

static void count_report(void *reports, double share)
{
    (void)share;
    ++*(int *)reports;
}

TEST(a_rough_estimate_reports_each_replicate)
{
    Settings settings = settings_for("mash x9", 13, 1);
    settings.threads = 1;
    Experiment *experiment = experiment_create(&settings, &(Error){""});
    int reports = 0;
    rough_estimate(experiment, &settings, EFFORT_MOST,
                   &(Progress){.report = count_report, .context = &reports});
    ck_assert_int_ge(reports, REPLICATES);
    experiment_free(experiment);
}
