/* The rules that turn evidence into a verdict, each tried on both sides of its edge. */
#include "stats/distance/orders.h"
#include "tests/support/counting.h"
#include "tests/support/trials.h"

TEST(moves_must_spend_enough_bits_with_three_deviations_to_spare)
{
    const Bounds bounds = {.entropy = {.bits = 100, .variance = 16}};
    ck_assert(bounds_spend_enough(&bounds, 87.9));
    ck_assert(!bounds_spend_enough(&bounds, 88.1));
}

/* With a tolerance of 0.05 and a margin of 0.02. */
static const struct {
    double lower, upper, witness;
    Estimate estimate;
    Missing doubt;
    Verdict verdict;
} edges[] = {
    {0, 1, 0.029, {0.04, 0.03, 0.049}, MISSING_NOTHING, VERDICT_PASSES},
    {0, 1, 0.031, {0.04, 0.03, 0.049}, MISSING_NOTHING, VERDICT_UNDECIDED},
    {0, 1, 0.029, {0.04, 0.03, 0.051}, MISSING_NOTHING, VERDICT_UNDECIDED},
    {0, 1, 0.029, {0.04, 0.03, 0.049}, MISSING_VARIETY, VERDICT_UNDECIDED},
    {0, 1, 0.029, {NAN, NAN, NAN}, MISSING_NOTHING, VERDICT_UNDECIDED},
    {0, 1, 0.069, {0.06, 0.049, 0.07}, MISSING_NOTHING, VERDICT_UNDECIDED},
    {0, 1, 0.071, {0.06, 0.049, 0.07}, MISSING_NOTHING, VERDICT_UNFAIR},
    {0, 1, 0.069, {0.06, 0.051, 0.07}, MISSING_NOTHING, VERDICT_UNFAIR},
    {0.051, 1, 0, {0.01, 0, 0.02}, MISSING_NOTHING, VERDICT_UNFAIR},
    {0, 0.049, 0.1, {0.1, 0.09, 0.11}, MISSING_PAIRS, VERDICT_FAIR},
    {0, 0.051, 0.1, {0.04, 0.03, 0.11}, MISSING_NOTHING, VERDICT_UNFAIR},
};

TEST_EACH(each_piece_of_evidence_has_its_edge, COUNT_OF(edges))
{
    const Evidence evidence = evidence_reconciled((Evidence){.lower = edges[_i].lower,
                                                             .upper = edges[_i].upper,
                                                             .estimate = edges[_i].estimate,
                                                             .witness.distance = edges[_i].witness,
                                                             .margin = 0.02,
                                                             .doubt = edges[_i].doubt});
    ck_assert_int_eq(verdict_of(&evidence, 0.05), edges[_i].verdict);
}

/* A million trials, in which the sharp signal has no noise to speak of, and the wide one `noise`.
 */
static Estimate estimate_for(Goal goal, double sharp, double wide, double noise)
{
    return counted_estimate(&(Counted){.goal = goal,
                                       .trials = 1e6,
                                       .sharp = {.signal = sharp},
                                       .wide = {.signal = wide,
                                                .sample_df = pow(noise * 1e6, 2) / 2,
                                                .sample_share = 1,
                                                .most_sampled = INFINITY}});
}

TEST(the_wide_signal_is_taken_only_where_it_stands_clear)
{
    ck_assert_double_eq(estimate_for(GOAL_ORDER, 0.01, 0.049, 0.01).value,
                        distance_of_signal(0.01));
    ck_assert_double_eq(estimate_for(GOAL_ORDER, 0.01, 0.051, 0.01).value,
                        distance_of_signal(0.051));
    ck_assert_double_eq(estimate_for(GOAL_HAND, 0.01, 1, 0.01).value, distance_of_signal(log(2)));
}

/* Twice the tolerance is a signal of 0.063, which is six errors of 0.0105. */
TEST(a_deck_passes_only_once_the_gaps_rule_out_twice_the_tolerance)
{
    ck_assert_double_lt(estimate_for(GOAL_ORDER, 0, 0, 0.0104).high, 0.05);
    ck_assert_double_gt(estimate_for(GOAL_ORDER, 0, 0, 0.0106).high, 0.05);
}

TEST(high_ends_assume_no_bell_shape)
{
    ck_assert_double_eq_tol(estimate_for(GOAL_HAND, 0.01, NAN, 1).high, sqrt(0.01 + 6 * 2e-4) / 2,
                            1e-9);
    Result *result = run_sequence("riffle x5, top-to-random", 10, 64);
    const Estimate pairs = result_distance(result)->evidence.estimate;
    ck_assert_double_gt(pairs.high, sqrt(M_PI / 2) * pairs.value);
    result_free(result);
}

/* Half of the 24 orders come up 120 times and half 80, which luck could nearly explain. */
TEST(the_range_of_the_orders_allows_for_luck)
{
    const Settings settings = settings_for("draw", 4, 2400);
    Tally tally = tally_of(&settings);
    for (int order = 0; order < 24; order++)
        tally_part(&tally, PART_ORDERS)[order] = order % 2 ? 120 : 80;
    const Estimate estimate = orders_estimate(&tally, 0);
    ck_assert(estimate.low < 0.001 && estimate.value < 0.1 && estimate.high > 0.13);
    ck_assert_double_eq_tol(orders_estimate(&tally, 1).low, estimate.value - 3 / sqrt(2400), 1e-9);
    tally.trials--;
    ck_assert_double_nan(orders_estimate(&tally, 0).value);
    tally_release(&tally);
}

TEST(fair_counts_are_judged_with_the_other_evidence)
{
    const Settings settings = settings_for("draw", 10, 40000);
    Tally tally = tally_of(&settings);
    FindingsInput input = {&tally, BOUNDS_UNKNOWN, .tolerance = 0.05};
    Distance distances[GOAL_COUNT];
    distances_of(distances, &input, 0);
    ck_assert_int_eq(distances[GOAL_ORDER].verdict, VERDICT_PASSES);
    distance_refuse_pass(&distances[GOAL_ORDER]);
    ck_assert_int_eq(distances[GOAL_ORDER].verdict, VERDICT_UNDECIDED);

    input.bounds.entropy = (Entropy){.bits = log2_factorial(10) + 1, .variance = 1};
    distances_of(distances, &input, 0);
    ck_assert_int_eq(distances[GOAL_ORDER].missing, MISSING_RANDOMNESS);

    /* Equal hands with a standard error of 0.1 detect a bias from six errors on. */
    input.equal_hands = (EqualHands){.hands = 4e4, .most = 4e4, .kinds = 8e6, .signal = 0.59};
    ck_assert(!distance_of_hand(&input).detected);
    input.equal_hands.signal = 0.61;
    ck_assert(distance_of_hand(&input).detected);
    tally_release(&tally);
}

/* What is added to fair counts of ten cards, and what the whole deck then gets. */
#define CLEAN_PAIRS .wanted = true, .estimate = {0.01, 0, 0.02}
#define EQUAL_HANDS .hands = 4e4, .most = 4e4, .kinds = 252
static const struct {
    FindingsInput input;
    Verdict verdict;
} additions[] = {
    {{.pairs = {CLEAN_PAIRS}}, VERDICT_PASSES},
    {{.pairs = {CLEAN_PAIRS, .sharpening = true}}, VERDICT_UNDECIDED},
    {{.repeats = {.pairs = 900, .fair_pairs = 220, .log_p = -100}}, VERDICT_UNDECIDED},
    {{.equal_hands = {EQUAL_HANDS, .signal = 0.011}}, VERDICT_UNDECIDED},
    {{.equal_hands = {EQUAL_HANDS, .signal = 0.2}}, VERDICT_UNFAIR},
};

TEST_EACH(the_deck_heeds_unfinished_pairs_repeats_and_the_hand, COUNT_OF(additions))
{
    const Settings settings = settings_for("draw", 10, 40000);
    Tally tally = tally_of(&settings);
    FindingsInput input = additions[_i].input;
    Distance distances[GOAL_COUNT];
    input.tally = &tally;
    input.bounds = BOUNDS_UNKNOWN;
    input.tolerance = 0.05;
    distances_of(distances, &input, 0);
    ck_assert_int_eq(distances[GOAL_ORDER].verdict, additions[_i].verdict);
    tally_release(&tally);
}

/* An event with a chance of 0.1 that comes twice as often as it should is a signal of 0.1. */
TEST(a_sticking_card_is_left_out_of_the_low_end_from_pairs)
{
    const Settings settings = settings_for("draw", 10, 40000);
    Tally tally = tally_of(&settings);
    const FindingsInput input = {
        &tally, BOUNDS_UNKNOWN, .tolerance = 0.05,
        .pairs = {.wanted = true, .signal = {.value = 0.1}, .estimate = {0.126, 0.126, 0.158}}};
    Distance distances[GOAL_COUNT];
    distances_of(distances, &input, 0);
    ck_assert_int_eq(distances[GOAL_ORDER].verdict, VERDICT_UNFAIR);
    tally_part(&tally, PART_POSITIONS)[99] += 4000;
    distances_of(distances, &input, 0);
    ck_assert_int_eq(distances[GOAL_ORDER].verdict, VERDICT_UNDECIDED);
    tally_release(&tally);
}

TEST(too_few_trials_give_no_counted_estimate)
{
    Counted counted = {.trials = 50, .settled_trials = 50, .sharp = {.signal = 1, .df = 81}};
    ck_assert_double_gt(counted_estimate(&counted).value, 0);
    counted.trials--;
    ck_assert_double_nan(counted_estimate(&counted).value);
}
