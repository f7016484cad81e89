/* The verdict on decks that are only counted, as in an audit: no kind of bias may hide from it. */
#include "report/words/verdict_words.h"
#include "run/experiment.h"
#include "stats/bias/gaps.h"
#include "tests/support/audits.h"
#include "tests/support/exact.h"

static bool passes_a_goal(const Result *result)
{
    return verdict_is_mixed(result->findings.distances[GOAL_ORDER].verdict) ||
           verdict_is_mixed(result->findings.distances[GOAL_HAND].verdict);
}

/* The signal of the gaps by itself, which a distance from elsewhere must agree with. */
static void assert_gaps_give(const Result *result, double distance)
{
    const ChiSquare gaps = result->findings.tests[BIAS_GAPS];
    const double decks = gaps_decks(&result->tally);
    const double error = TEST_SIGMAS * sqrt(2 * gaps.df + 4 * (gaps.value - gaps.df)) / decks;
    const double signal = (gaps.value - gaps.df) / decks;
    ck_assert_double_lt(gaps.log_p, TEST_LOG_P);
    ck_assert_msg(distance_of_signal(signal - error) < distance &&
                      distance < distance_of_signal(signal + error),
                  "the gaps give %g", distance_of_signal(signal));
}

/* The distances are from a separate prototype, and agree with the estimate from pairs. */
static const struct {
    int cards;
    const char *sequence;
    double distance;
} hidden[] = {
    {60, "pile(pickup=random), mash(0.7) x7", 0.180},
    {52, "mash(0.7) x7, cut", 0.164},
    {52, "mash(0.7) x8, cut", 0.065},
    {52, "riffle x8", 0.167},
    {40, "cut, pile(7), riffle x8, cut", 0.097},
};

TEST_EACH(neither_a_deal_nor_the_labels_hide_a_bias, COUNT_OF(hidden))
{
    test_skip_if_sanitized();
    Result *result = audit_of(hidden[_i].sequence, hidden[_i].cards, 100000, NULL);
    assert_gaps_give(result, hidden[_i].distance);
    ck_assert(result->findings.bias_detected && !passes_a_goal(result));
    ck_assert(hidden[_i].distance < 0.08 || result_distance(result)->verdict == VERDICT_UNFAIR);
    result_free(result);
}

/* The riffles or scatters have an exact distance, which no fixed move before or after them changes.
 * With scrambled labels, only the bet on pairs sees through a Monge shuffle. */
static const struct {
    int cards;
    const char *sequence;
    uint64_t decks;
    bool scrambled;
    BiasTestId seen_by;
} rearranged[] = {
    {20, "cut, riffle x7, cut, monge", 100000, true, BIAS_PAIR_BET},
    {52, "cut, riffle x8, cut, monge", 100000, true, BIAS_PAIR_BET},
    {70, "cut, riffle x9, cut, monge", 135000, true, BIAS_PAIR_BET},
    {140, "cut, riffle x10, cut, monge", 30000, false, BIAS_SUCCESSORS},
    {140, "cut, riffle x10, cut", 30000, true, BIAS_PRECEDENCE},
    {140, "cut, scatter(2) x10, cut, monge", 30000, false, BIAS_PRECEDENCE},
};

TEST_EACH(a_rearrangement_hides_no_bias, COUNT_OF(rearranged))
{
    if (_i)
        test_skip_if_sanitized();
    Settings settings =
        settings_for(rearranged[_i].sequence, rearranged[_i].cards, rearranged[_i].decks);
    Audit *reading = audit_in_turn(&settings, 0);
    Result *audit =
        (rearranged[_i].scrambled ? audit_scrambled : audit_unscrambled)(reading, &settings, NULL);
    settings.trials = 1;
    Result *run = run_settings(&settings);
    const double most = result_distance(run)->evidence.upper;
    ck_assert_double_lt(audit->findings.tests[rearranged[_i].seen_by].log_p, TEST_LOG_P);
    ck_assert(audit->findings.bias_detected && !passes_a_goal(audit));
    ck_assert_double_gt(distance_figure(result_distance(audit)), most / 2);
    ck_assert_double_lt(result_distance(audit)->evidence.estimate.low, most);
    result_free(audit);
    result_free(run);
}

/* The other tests would pass these decks, and the bet on pairs has too few to find the bias. */
TEST(an_audit_waits_for_the_decks_that_the_bet_on_pairs_needs)
{
    test_skip_if_sanitized();
    const Settings settings = settings_for("cut, riffle x10, cut, monge", 80, 100000);
    Result *audit = audit_scrambled(audit_in_turn(&settings, 0), &settings, NULL);
    const Distance *distance = result_distance(audit);
    ck_assert(distance->verdict == VERDICT_UNDECIDED && distance->missing == MISSING_TRIALS);
    ck_assert_double_eq_tol(distance->forecast.trials, 27 * 80 * 80 * 1.05, 27 * 80 * 80 * 0.06);
    result_free(audit);
}

/* `least` is what a bet won on fresh decks. The study makes the usual million trials. */
static const struct {
    int cards;
    const char *sequence;
    double least;
} too_large[] = {
    {540, "pile(pickup=random), mash(0.7) x11", 0.138},
    {540, "mash(0.7), pile, mash(0.7) x10", 0.107},
    {360, "pile(pickup=random), quarters(mash(0.7)) x11", 0.070},
};

TEST_EACH(a_deal_hides_nothing_in_a_large_deck, COUNT_OF(too_large))
{
    test_skip_if_sanitized();
    const bool study = study_rounds(0) > 0;
    Result *result =
        run_sequence(too_large[_i].sequence, too_large[_i].cards, study ? DEFAULT_TRIALS : 40000);
    const Distance *distance = result_distance(result);
    const bool counted = too_large[_i].cards > MAX_PAIRS_CARDS;
    ck_assert_int_eq(distance->method, counted ? METHOD_COUNTED : METHOD_PAIRS);
    ck_assert(!counted || result->findings.tests[BIAS_GAPS].log_p < TEST_LOG_P);
    ck_assert_double_gt(distance->evidence.estimate.high, too_large[_i].least);
    ck_assert(study ? distance->verdict == VERDICT_UNFAIR : !verdict_is_mixed(distance->verdict));
    if (study)
        printf("%s: %.3f\n", too_large[_i].sequence, distance_figure(distance));
    fflush(stdout);
    result_free(result);
}

static bool has_no_six_lands_in_a_row(uint16_t *order, int cards, Rng *rng)
{
    (void)rng;
    int in_a_row = 0;
    for (int place = 0; place < cards && in_a_row < 6; place++)
        in_a_row = order[place] < 24 ? in_a_row + 1 : 0;
    return in_a_row < 6;
}

/* It is 0.098 from fair, and pairs of cards show less than half of that. */
TEST(an_audit_that_detects_a_bias_passes_nothing)
{
    test_skip_if_sanitized();
    Result *result = audit_of("draw", 60, 111000, has_no_six_lands_in_a_row);
    ck_assert(result->findings.bias_detected && !passes_a_goal(result));
    GROWING(words);
    describe_reason(&words, result, GOAL_ORDER);
    ASSERT_CONTAINS(words.text, "biased, by");
    result_free(result);
}

/* Fisher-Yates without its last swap, which reaches half of the orders. */
static bool stops_short(uint16_t *order, int cards, Rng *rng)
{
    order_reset(order, cards);
    for (int i = cards - 1; i > 1; i--)
        order_swap(order, i, rng_below(rng, i + 1));
    return true;
}

TEST(a_counted_estimate_is_worded_as_a_floor)
{
    Result *result = audit_of("riffle x5", 20, 20000, NULL);
    GROWING(words);
    describe_bet(&words, result);
    ASSERT_CONTAINS(words.text, "win at least");
    ASSERT_CONTAINS(describe_bracket(result_distance(result)).text, "or more");
    result_free(result);

    const Settings settings = settings_for("", 52, 30000);
    result = audit_unscrambled(audit_for(&settings), &settings, stops_short);
    writer_clear(&words);
    describe_bet(&words, result);
    ASSERT_CONTAINS(words.text, "win at least");
    result_free(result);
}

TEST_EACH(a_small_deck_gets_its_true_distance, 3)
{
    ExactLaw law;
    const Settings settings = settings_for("random-sort", 4 + _i, 100000);
    Result *result = audit_scrambled(audit_for(&settings), &settings, NULL);
    const Estimate estimate = result_distance(result)->evidence.estimate;
    exact_law(&law, &settings.sequence, settings.cards);
    ck_assert_int_eq(result_distance(result)->method, METHOD_ORDERS);
    ck_assert_double_eq_tol(estimate.value, exact_distance(&law), TEST_SIGMAS * 0.5 / sqrt(1e5));
    ck_assert(estimate.low < exact_distance(&law) && exact_distance(&law) < estimate.high);
    result_free(result);
}

/* Three riffles of the deck before, which was not put back in order. */
static bool is_not_reset(uint16_t *order, int cards, Rng *rng)
{
    (void)rng;
    static uint16_t before[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    for (int place = 0; place < cards; place++)
        order[place] = before[order[place]];
    memcpy(before, order, sizeof before);
    return true;
}

TEST(the_worse_of_the_decks_and_the_steps_between_them_stands)
{
    const Settings settings = settings_for("riffle x3", 10, 5000);
    Result *result = audit_scrambled(audit_in_turn(&settings, 0), &settings, is_not_reset);
    ck_assert(result_distance(result)->verdict == VERDICT_UNFAIR &&
              result_distance(result)->from_between);
    result_free(result);
}

/* The other tests detect this bias, but see only a sixth of it. */
TEST(the_bet_on_pairs_measures_a_bias_that_is_known_already)
{
    test_skip_if_sanitized();
    const Settings settings =
        settings_for("cut(1), box, riffle, cut, (box, riffle) x5, monge", 31, 100000);
    const double truth = distance_by_pairs(&settings, REPLICATES);
    Result *audit = audit_scrambled(audit_in_turn(&settings, 0), &settings, NULL);
    ck_assert_int_eq(result_distance(audit)->verdict, VERDICT_UNFAIR);
    ck_assert_double_gt(distance_figure(result_distance(audit)), truth / 2);
    ck_assert_double_lt(result_distance(audit)->evidence.estimate.low, truth);
    result_free(audit);
}
