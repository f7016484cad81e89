/* The mash's model, against fractions from enumerating every weave and against a recursion that a
 * separate program worked out. */
#include "shuffle/mash.h"

#include <math.h>

#include "tests/support/exact.h"
#include "tests/support/trials.h"

static const struct {
    double top, bottom;
    double top_stays, bottom_stays;
    double distances[3]; /* after 1, 3 and 6 mashes */
    double entropy, bound;
} five_cards[] = {
    {0, 0, 1 / 8.0, 987 / 2000.0, {0.82608, 0.17223, 0.02465}, 3.9656, 5.0383},
    {0.25, 0, 11 / 32.0, 987 / 2000.0, {0.78679, 0.15663, 0.01959}, 4.3629, 5.8496},
    {0, 0.5, 549 / 4000.0, 2987 / 4000.0, {0.83771, 0.27753, 0.08295}, 3.8447, 6.0383},
    {0.25, 0.5, 5647 / 16000.0, 2987 / 4000.0, {0.79672, 0.27561, 0.08588}, 4.2012, 6.8496},
    {1, 1, 1, 1, {0.95833, 0.95, 0.95}, 2.2473, 5.0383},
};

TEST_EACH(held_end_cards_have_their_exact_law, COUNT_OF(five_cards))
{
    const Label mash =
        label_of("mash(0.6, error=1, offset=1, split=2, wobble=1, top=%g, bottom=%g)",
                 five_cards[_i].top, five_cards[_i].bottom);
    Settings settings = settings_for(mash.text, 5, 200000);
    ExactLaw law;
    exact_law(&law, &settings.sequence, 5);
    double entropy = 0;
    for (int rank = 0; rank < law.orders; rank++)
        entropy -= law.chance[rank] > 0 ? law.chance[rank] * log2(law.chance[rank]) : 0;
    const Args args = step_args(settings.sequence.steps, 5);
    ck_assert_double_eq_tol(entropy, five_cards[_i].entropy, 1e-4);
    ck_assert_double_eq_tol(move_entropy(&move_mash, &args).bits, five_cards[_i].bound, 1e-4);

    Result *result = run_settings(&settings);
    const double trials = (double)settings.trials;
    const double slack = TEST_SIGMAS * sqrt(0.25 / trials);
    ck_assert_double_eq_tol(tally_position(&result->tally, 0, 0) / trials, five_cards[_i].top_stays,
                            slack);
    ck_assert_double_eq_tol(tally_position(&result->tally, 4, 4) / trials,
                            five_cards[_i].bottom_stays, slack);
    result_free(result);

    for (int i = 0; i < 3; i++) {
        settings.sequence.steps[0].count = MAX(3 * i, 1);
        exact_law(&law, &settings.sequence, 5);
        ck_assert_double_eq_tol(exact_distance(&law), five_cards[_i].distances[i], 1e-5);
    }
}

TEST(end_cards_stay_as_often_as_the_recursion_says)
{
    static const struct {
        const char *mash;
        int cards;
        double top, bottom;
    } cases[] = {
        {"mash(0.6, error=1, offset=1, split=2, wobble=1)", 5, 1 / 8.0, 987 / 2000.0},
        {"mash(0.7)", 40, 0, 0.3416},
        {"mash(0.6, error=8, offset=1, split=19, wobble=4, bottom=0.5)", 40, 0.2539, 0.5599},
        {"typical-mash", 40, 0.0539, 0.0855},
        {"mash(error=0, offset=-3, split=2)", 5, 1, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Settings settings = settings_for(cases[i].mash, cases[i].cards, 1);
        const Args args = step_args(settings.sequence.steps, cases[i].cards);
        ck_assert_double_eq_tol(mash_stay_chance(&args, MASH_TOP), cases[i].top, 1e-4);
        ck_assert_double_eq_tol(mash_stay_chance(&args, MASH_BOTTOM), cases[i].bottom, 1e-4);
    }
}

TEST(the_typical_mash_grows_with_the_packet_within_its_ranges)
{
    static const struct {
        int cards;
        int values[MAX_PARAMS];
    } cases[] = {{2, {70, 1, 0, 1, 1}},
                 {40, {70, 16, 4, 23, 12}},
                 {99, {70, 40, 10, 57, 30}},
                 {1000, {70, 128, 32, 580, 64}}};
    const Step step = step_by_name(&move_typical_mash);
    for (int i = 0; i < COUNT_OF(cases); i++)
        ck_assert_mem_eq(step_args(&step, cases[i].cards).values, cases[i].values,
                         sizeof cases[i].values);
}
