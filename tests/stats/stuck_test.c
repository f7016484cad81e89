/* A few cards that stick, or a few decks that are not shuffled, must not be overstated. */
#include "report/words/verdict_words.h"
#include "tests/support/audits.h"

/* One deck in 33 has the first card put back on top, which is 0.03 from fair. */
static bool top_card_sticks(uint16_t *order, int cards, Rng *rng)
{
    const bool sticks = rng_below(rng, 33) == 0;
    for (int place = 0; sticks && place < cards; place++)
        if (order[place] == 0)
            order_swap(order, 0, place);
    return true;
}

TEST(one_card_that_sticks_fails_an_audit_only_on_a_measured_bet)
{
    test_skip_if_sanitized();
    Result *result = audit_of("draw", 52, 100000, top_card_sticks);
    const Distance *distance = result_distance(result);
    ck_assert_double_gt(distance->evidence.estimate.value, 0.1); /* the bell shape's answer */
    ck_assert(distance->verdict == VERDICT_UNDECIDED && distance->noisy);
    ck_assert_double_lt(distance->evidence.estimate.low, 0.03);
    GROWING(words);
    describe_reason(&words, result, GOAL_ORDER);
    ASSERT_CONTAINS(words.text, "biased, by at least 0.01");
    result_free(result);
}

/* One deck in 22 has the first two cards put on the bottom, which is under 0.046 from fair. */
static bool two_cards_stick(uint16_t *order, int cards, Rng *rng)
{
    const bool sticks = rng_below(rng, 22) == 0;
    for (int card = 0; sticks && card < 2; card++)
        for (int place = 0; place < cards; place++)
            if (order[place] == card)
                order_swap(order, cards - 2 + card, place);
    return true;
}

TEST(the_bet_on_pairs_does_not_overstate_two_cards_that_stick)
{
    test_skip_if_sanitized();
    Result *result = audit_of("draw", 52, 100000, two_cards_stick);
    ck_assert(result_distance(result)->verdict == VERDICT_UNDECIDED &&
              result_distance(result)->noisy);
    result_free(result);
}

static bool one_in_a_hundred_is_not_shuffled(uint16_t *order, int cards, Rng *rng)
{
    if (rng_below(rng, 100) == 0)
        order_reset(order, cards);
    return true;
}

static bool one_in_ten_is_only_cut(uint16_t *order, int cards, Rng *rng)
{
    const int cut = rng_below(rng, 10 * cards);
    for (int place = 0; cut < cards && place < cards; place++)
        order[place] = (uint16_t)((place + cut) % cards);
    return true;
}

/* Each is as far from fair as the share of its faulty decks. The first has scrambled labels. */
TEST_EACH(a_few_decks_that_are_not_shuffled_are_not_overstated, 2)
{
    test_skip_if_sanitized();
    const double share = _i ? 0.1 : 0.01;
    const Settings settings = settings_for("draw", 52, 100000);
    Audit *audit = audit_for(&settings);
    Result *result = _i ? audit_unscrambled(audit, &settings, one_in_ten_is_only_cut)
                        : audit_scrambled(audit, &settings, one_in_a_hundred_is_not_shuffled);
    ck_assert(result->findings.bias_detected && !result->looks_like.bug);
    ck_assert_int_eq(result_distance(result)->verdict, _i ? VERDICT_UNFAIR : VERDICT_UNDECIDED);
    for (Goal goal = 0; goal < GOAL_COUNT; goal++) {
        ck_assert(result->findings.distances[goal].noisy);
        ck_assert_double_lt(result->findings.distances[goal].evidence.estimate.low, share);
    }
    result_free(result);
}
