/* A fair shuffle must look fair. */
#include <stdlib.h>

#include "run/experiment.h"
#include "stats/bias/gaps.h"
#include "stats/bias/hand.h"
#include "stats/bias/precedence.h"
#include "tests/support/counting.h"
#include "tests/support/trials.h"

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* By the Dvoretzky-Kiefer-Wolfowitz inequality. */
static void assert_uniform(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare_doubles);
    double widest = 0;
    for (int i = 0; i < count; i++)
        widest = fmax(widest, fabs(values[i] - (i + 0.5) / count));
    ck_assert_double_lt(widest, sqrt((M_LN2 - TEST_LOG_P) / (2 * count)));
}

/* Pearson's sum without its factor would fail this. */
TEST_EACH(the_chi_squares_have_a_uniform_p, 2)
{
    test_skip_if_sanitized();
    enum { RUNS = 1000, TESTS = 3 };
    static double p[TESTS][RUNS];
    Settings settings = settings_for("fisher-yates", _i ? 40 : 8, 1600);
    for (int run = 0; run < RUNS; run++) {
        settings.seed = (uint64_t)run;
        Result *result = run_settings(&settings);
        p[0][run] = exp(result->findings.tests[BIAS_POSITIONS].log_p);
        p[1][run] = exp(result->findings.tests[BIAS_NEIGHBOURS].log_p);
        p[2][run] = exp(hand_chi_square(&result->tally).log_p);
        result_free(result);
    }
    for (int test = 0; test < TESTS; test++)
        assert_uniform(p[test], RUNS);
}

/* Pairs that share a card are correlated, most of all in a small deck. Above 128 cards the table
 * sums them by distance. The mean and spread of the statistic would show a wrong scale. */
TEST_EACH(the_gaps_follow_the_chi_square_law, 4)
{
    test_skip_if_sanitized();
    Settings settings = settings_for("fisher-yates", ((int[]){4, 7, 12, 131})[_i], 128);
    const int runs = settings.cards < 100 ? 3000 : 300;
    double sums[2][2] = {{0}};
    for (int run = 0; run < runs; run++, settings.seed++) {
        Tally tally = tally_of(&settings);
        for (int i = 0; i < 2; i++) {
            const ChiSquare test = (i ? gaps_test_of_successors : gaps_test)(&tally);
            const double z = (test.value - test.df) / sqrt(2 * test.df);
            sums[i][0] += z;
            sums[i][1] += z * z;
        }
        tally_release(&tally);
    }
    for (int i = 0; i < 2; i++) { /* z² has a variance of at most 8, from 2 degrees of freedom */
        ck_assert_double_eq_tol(sums[i][0] / runs, 0, TEST_SIGMAS / sqrt(runs));
        ck_assert_double_eq_tol(sums[i][1] / runs, 1,
                                TEST_SIGMAS * sqrt((_i == 3 ? 2.0 : 8.0) / runs));
    }
}

/* The precedence is the larger of two tests that are nearly independent. */
TEST(the_successors_and_the_precedence_have_a_uniform_p)
{
    test_skip_if_sanitized();
    enum { RUNS = 2000 };
    static double p[2][RUNS];
    Settings settings = settings_for("fisher-yates", 16, 640);
    for (int run = 0; run < RUNS; run++, settings.seed++) {
        Tally tally = tally_of(&settings);
        const ChiSquare larger = precedence_test(&tally);
        const double alone = exp(chi_square_of(larger.value, larger.df, true).log_p);
        ck_assert_double_eq_tol(exp(larger.log_p), fmin(2 * alone, 1), 1e-9);
        p[0][run] = exp(successors_test(&tally).log_p);
        p[1][run] = 1 - pow(1 - alone, 2);
        tally_release(&tally);
    }
    assert_uniform(p[0], RUNS);
    assert_uniform(p[1], RUNS);
}

/* By symmetry every order has the same sum, which must then be its fair mean. */
TEST_EACH(the_precedence_of_one_deck_is_its_degrees_of_freedom, 3)
{
    const Settings settings = settings_for("fisher-yates", ((int[]){3, 40, 300})[_i], 1);
    Tally tally = tally_of(&settings);
    const ChiSquare test = precedence_test(&tally);
    ck_assert_double_eq_tol(test.value, test.df, 1e-6);
    tally_release(&tally);
}

static const int sizes[] = {2, 3, 4, 5, 6, 7, 13, 40, 52, 99, 257, 1000};

/* Without its model, so that only the measurements speak. */
TEST_EACH(fair_runs_raise_no_false_alarm, COUNT_OF(sizes))
{
    test_skip_if_sanitized();
    Error error;
    Settings settings = settings_for("draw", sizes[_i], 30000);

    for (settings.seed = 0; settings.seed < (settings.cards > 100 ? 1 : 6); settings.seed++) {
        Experiment *experiment = experiment_create(&settings, &error);
        for (uint64_t trials = 1; trials < settings.trials; trials = 3 * trials - 1) {
            experiment_advance(experiment, trials, &(Progress){0});
            Result *result = experiment_result(experiment, &error);
            Findings *findings = &result->findings;
            findings_compute(findings, &(FindingsInput){.tally = &result->tally,
                                                        .bounds = BOUNDS_UNKNOWN,
                                                        .tolerance = settings.tolerance});
            ck_assert_msg(!findings->bias_detected &&
                              findings->distances[GOAL_ORDER].verdict != VERDICT_UNFAIR &&
                              findings->distances[GOAL_HAND].verdict != VERDICT_UNFAIR,
                          "%d cards, seed %d, %d trials", settings.cards, (int)settings.seed,
                          (int)trials);
            ck_assert(isnan(findings->tests[BIAS_POSITIONS].log_p) ==
                      (trials < 5 * (uint64_t)settings.cards));
            ck_assert(isnan(findings->effect) == (trials == 1));
            result_free(result);
        }
        experiment_free(experiment);
    }
}

static double choose(int n, int k)
{
    double ways = 1;
    for (int i = 0; i < k; i++)
        ways *= (double)(n - i) / (i + 1);
    return ways;
}

static void assert_hypergeometric(HandOdds odds, int marked, int cards)
{
    const int hand = odds.bins - 1;
    for (int k = 0; k <= hand; k++) {
        const double chance =
            choose(marked, k) * choose(cards - marked, hand - k) / choose(cards, hand);
        ck_assert_double_eq_tol(odds.fair[k], chance, 1e-12);
        ck_assert_double_le(fabs(odds.counts[k] - chance * odds.trials),
                            TEST_SIGMAS * sqrt(chance * odds.trials) + (chance > 0 ? 2 : 0));
    }
}

TEST(fair_hands_follow_the_hypergeometric_law)
{
    Arena arena = {0};
    Settings settings = settings_for("fisher-yates", 60, 300000);
    settings_use_list(&settings, even_deck(&arena, 15, 4));
    settings.hand = 20;
    settings.revealed = 16;
    Result *result = run_settings(&settings);
    for (int name = 0; name < 15; name++)
        assert_hypergeometric(hand_odds_of_name(&result->tally, name), 4, 60);
    assert_hypergeometric(hand_odds_of_runs(&result->tally), 19, 60);
    const HandOdds revealed = hand_odds_of_revealed(&result->tally);
    assert_hypergeometric(revealed, 16, 60);
    ck_assert_double_eq_tol(revealed.fair[0], 0.000420, 5e-7);
    result_free(result);
    arena_release(&arena);
}

/* AABB has 2 clumps in two of its six arrangements, 1 in two and 0 in two. */
TEST(clumps_have_their_fair_mean_and_spread)
{
    Arena arena = {0};
    Settings settings = settings_for("", 4, 6);
    settings_use_list(&settings, even_deck(&arena, 2, 2));
    Result *result = run_settings(&settings);
    const Clumps clumps = hand_clumps(&result->tally);
    ck_assert_double_eq(clumps.mean.found, 2);
    ck_assert_double_eq(clumps.mean.fair, 1);
    ck_assert_double_eq_tol(clumps.z, 1 / sqrt(2.0 / 3 / 6), 1e-12);
    result_free(result);
    arena_release(&arena);
}
