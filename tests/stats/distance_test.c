#include "stats/bugs/bug_list.h"
#include "stats/bugs/diagnosis.h"
#include "tests/support/exact.h"
#include "tests/support/trials.h"

static Bounds bounds_for(const char *sequence, int cards)
{
    Plan plan;
    const Settings settings = settings_for(sequence, cards, 1);
    plan_init(&plan, &settings.sequence, cards);
    const Bounds bounds = bounds_of(&plan);
    plan_release(&plan);
    return bounds;
}

TEST(the_formula_agrees_with_the_table_in_exact_integers)
{
    double table[7][15];
    read_reference("riffle-distance.csv", 1, table[0], 7 * 15);
    for (int row = 0; row < COUNT_OF(table); row++) {
        const int cards = (int)table[row][0];
        for (int k = 1; k <= 14; k++) {
            const Bounds plain = bounds_for(label_of("pile, riffle x%d, faro", k).text, cards);
            const Bounds cut =
                bounds_for(label_of("cut, riffle x%d, cut(middle)", k).text, cards + 1);
            ck_assert(plain.exact && cut.exact);
            ck_assert_double_eq_tol(plain.upper, table[row][k], 1e-6);
            ck_assert_double_eq_tol(cut.upper, table[row][k], 1e-6);
        }
    }
}

/* The number of rising sequences holds all that riffles leave, so it measures the whole distance.
 */
TEST(simulation_gives_them_too)
{
    test_skip_if_sanitized();
    double table[7][15];
    read_reference("riffle-distance.csv", 1, table[0], 7 * 15);
    for (int k = 4; k <= 9; k++) {
        Result *result = run_sequence(label_of("riffle x%d", k).text, 52, 200000);
        ck_assert_double_eq_tol(result_distance(result)->evidence.witness.distance, table[4][k],
                                TEST_SIGMAS * 0.5 / sqrt(200000));
        result_free(result);
    }
}

TEST(sequences_without_randomness_have_their_periods)
{
    static const struct {
        const char *sequence;
        int cards;
        uint64_t period;
    } cases[] = {
        {"faro", 40, 12},      {"faro(in)", 40, 20},       {"monge", 40, 27},    {"faro", 52, 8},
        {"faro(in)", 52, 52},  {"monge", 52, 12},          {"faro x8", 52, 1},   {"", 52, 1},
        {"overhand(1)", 9, 2}, {"cut(10), cut(5)", 40, 8}, {"faro, cut", 40, 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        ck_assert_uint_eq(bounds_for(cases[i].sequence, cases[i].cards).period, cases[i].period);
}

TEST(a_formula_covers_only_an_unbroken_stretch_of_the_whole_deck)
{
    const double four = bounds_for("riffle x4", 10).upper;
    ck_assert_double_eq(bounds_for("halves(draw), halves(riffle x9)", 10).upper, 1);
    ck_assert_double_eq(bounds_for("riffle x4, overhand, riffle x3", 10).upper, four);
    ck_assert_double_eq(bounds_for("cut, overhand, riffle x4", 10).upper, four);
    ck_assert_double_lt(bounds_for("cut, riffle x2, cut(3), riffle x2", 10).upper, four);
    ck_assert(!bounds_for("cut, riffle x4, overhand", 10).exact);
}

/* The table of Diaconis, Fulman and Holmes, and then enumeration. */
TEST(shelves_have_their_exact_distance)
{
    const double published[][2] = {{10, 1.0},    {15, 0.9427},  {25, 0.5440}, {35, 0.2993},
                                   {50, 0.1586}, {100, 0.0409}, {200, 0.0103}};
    for (int i = 0; i < COUNT_OF(published); i++) {
        const Bounds bounds = bounds_for(label_of("shelf(%g)", published[i][0]).text, 52);
        ck_assert(bounds.exact);
        ck_assert_double_eq_tol(bounds.upper, published[i][1], 5e-4);
    }
    ck_assert_double_eq_tol(bounds_for("shelf(10) x2", 52).upper, 0.0103, 5e-5);
    ck_assert(!bounds_for("cut, shelf(100), cut", 52).exact);
    ck_assert_double_eq_tol(bounds_for("cut, shelf(100), cut", 52).upper, 0.0409, 5e-5);
    for (int cards = 2; cards <= 6; cards++) {
        ExactLaw law;
        const Settings settings = settings_for("shelf(1), shelf(2), faro", cards, 1);
        exact_law(&law, &settings.sequence, cards);
        ck_assert_double_eq_tol(bounds_for("shelf(1), shelf(2), faro", cards).upper,
                                exact_distance(&law), 1e-12);
    }
}

/* Simulated apart from the product, to about 0.005; a figure of -1 was not simulated. */
static const struct {
    const char *sequence;
    Verdict verdict;
    double measured[GOAL_COUNT], estimate[GOAL_COUNT];
} simulated[] = {
    {"fisher-yates", VERDICT_FAIR, {0.003, 0.001}, {0.000, 0.001}},
    {"cut", VERDICT_UNFAIR, {1.000, 0.996}, {1.000, 1.000}},
    {"riffle x3, cut, riffle x3, cut", VERDICT_UNFAIR, {0.423, 0.010}, {0.457, 0.012}},
    {"riffle x7", VERDICT_UNFAIR, {0.224, 0.018}, {0.244, 0.030}},
    {"riffle x10", VERDICT_FAIR, {0.029, 0.003}, {0.030, 0.002}},
    {"mash(0.7) x7", VERDICT_UNFAIR, {0.074, 0.016}, {0.111, 0.029}},
    {"mash(0.7) x8", VERDICT_UNDECIDED, {0.028, 0.006}, {0.045, 0.013}},
    {"mash(0.7) x5, overhand, mash(0.7)", VERDICT_UNFAIR, {0.021, -1}, {0.110, 0.038}},
    {"pile, mash(0.7) x6, cut", VERDICT_UNFAIR, {-1, -1}, {-1, 0.031}},
    {"mash(0.7) x6, cut",
     VERDICT_UNFAIR,
     {-1, -1},
     {0.253, -1}}, /* the same, from after the deal */
    {"mash(neatness=0.9) x7", VERDICT_UNFAIR, {0.062, 0.027}, {0.174, 0.065}},
    {"overhand x20", VERDICT_UNFAIR, {0.515, 0.247}, {0.630, 0.363}},
    {"naive-swap", VERDICT_UNFAIR, {0.136, 0.103}, {-1, -1}},
};

TEST_EACH(separate_simulations_are_reproduced, COUNT_OF(simulated))
{
    test_skip_if_sanitized();
    Arena arena = {0};
    Settings settings = settings_for(simulated[_i].sequence, 40, 1000000);
    settings_use_list(&settings, even_deck(&arena, 10, 4));
    settings.revealed = 10;
    Result *result = run_settings(&settings);
    ck_assert_int_eq(result_distance(result)->verdict, simulated[_i].verdict);
    result_free(result);

    /* The estimate is the weaker one, which a run has no use for and an audit has. It counts
     * gaps in only a sample of the decks, so it has an error of its own. */
    Audit *audit = audit_for(&settings);
    each_deck(&settings, add_to_audit, audit);
    result = audit_result(audit, false, &(Progress){0}, &(Error){""});
    audit_free(audit);
    for (Goal goal = 0; goal < GOAL_COUNT; goal++) {
        const Distance *distance = &result->findings.distances[goal];
        if (simulated[_i].measured[goal] >= 0)
            ck_assert_double_eq_tol(distance->evidence.witness.distance,
                                    simulated[_i].measured[goal], 0.005);
        if (simulated[_i].estimate[goal] >= 0)
            ck_assert_double_eq_tol(distance_of_signal(distance->signal),
                                    simulated[_i].estimate[goal], 0.01);
    }
    result_free(result);
    arena_release(&arena);
}

TEST(neat_mashes_spend_too_little_randomness)
{
    const Bounds bounds = bounds_for("mash(neatness=0.9) x7", 40);
    ck_assert_double_eq_tol(bounds.entropy.bits, 134, 0.5);
    ck_assert_double_eq_tol(bounds_lower(&bounds, log2_factorial(40)), 0.62, 0.01);
    ck_assert_double_eq_tol(bounds_for("mash(0.7)", 40).entropy.bits, 32.1, 0.2);
    ck_assert_double_eq_tol(bounds_for("cut x3, cut(7), cut(middle)", 32).entropy.bits, 5, 1e-12);
}

TEST(six_riffles_have_the_effect_of_their_exact_matrix)
{
    Result *result = run_sequence("riffle x6", 40, 400000);
    ck_assert_double_eq_tol(result->findings.effect, 0.041, 0.002);
    result_free(result);
}

TEST(positions_alone_never_pass)
{
    Settings settings = settings_for("mash(0.7) x12", 40, 200000);
    settings.coverage = COVERS_MOVES;
    Result *result = run_settings(&settings);
    const Distance *distance = result_distance(result);
    ck_assert(distance->verdict == VERDICT_UNDECIDED && distance->missing == MISSING_ORDER);
    ck_assert_double_nan(distance->evidence.estimate.value);
    ck_assert_double_eq_tol(distance->evidence.margin,
                            sqrt((41 * M_LN2 + log(80 * 2e5 * 200001 / 0.001)) / 4e5), 1e-12);
    result_free(result);
}

TEST(the_trials_asked_for_are_enough)
{
    Result *few = run_sequence("mash(0.7) x12", 40, 12);
    ck_assert_int_eq(result_distance(few)->missing, MISSING_TRIALS);
    Result *enough =
        run_sequence("mash(0.7) x12", 40, (uint64_t)result_distance(few)->forecast.trials);
    ck_assert_int_eq(result_distance(enough)->verdict, VERDICT_PASSES);
    result_free(few);
    result_free(enough);
}

TEST_EACH(the_bracket_holds_the_true_distance, EXACT_CARDS - 1)
{
    test_skip_if_sanitized();
    Rng rng;
    rng_seed(&rng, NULL, 11, (uint64_t)_i);
    Settings settings = settings_for("", 2 + _i, 20000);
    const int rounds = settings.cards == EXACT_CARDS ? 25 : 100;
    for (int round = 0; round < rounds / (TEST_IS_SANITIZED ? 10 : 1); round++) {
        ExactLaw law;
        random_sequence(&rng, settings.cards, 4, &settings.sequence);
        settings.hand = 1 + rng_below(&rng, settings.cards - 1);
        exact_law(&law, &settings.sequence, settings.cards);
        const double truths[GOAL_COUNT] = {exact_distance(&law),
                                           exact_hand_distance(&law, settings.hand)};
        Result *result = run_settings(&settings);
        for (Goal goal = 0; goal < GOAL_COUNT; goal++) {
            const Distance *distance = &result->findings.distances[goal];
            ck_assert_msg(distance->evidence.lower <= truths[goal] + 1e-9 &&
                              truths[goal] <= distance->evidence.upper + 1e-9,
                          "%s on %d cards: %g is not in %g..%g",
                          sequence_print(&settings.sequence).text, settings.cards, truths[goal],
                          distance->evidence.lower, distance->evidence.upper);
        }
        result_free(result);
    }
}

TEST(each_known_bug_has_its_enumerated_matrix)
{
    for (int cards = 2; cards <= 6; cards++) {
        for (int index = 0; bug_at(index); index++) {
            const Bug *bug = bug_at(index);
            if (!bug->chances || bug == &bug_short_loop)
                continue;
            const Settings settings =
                settings_for(bug->amount ? "transpose x3" : bug->key, cards, 1);
            double chances[EXACT_CARDS * EXACT_CARDS];
            ExactLaw law;
            bug->chances(cards, bug->amount ? 3 : 0, chances);
            exact_law(&law, &settings.sequence, cards);
            for (int rank = 0; rank < law.orders; rank++) {
                uint16_t order[EXACT_CARDS];
                order_of_rank(rank, cards, order);
                for (int place = 0; place < cards; place++) {
                    const int cell = order[place] * cards + place;
                    chances[cell] -= law.chance[rank];
                }
            }
            for (int cell = 0; cell < cards * cards; cell++)
                ck_assert_double_eq_tol(chances[cell], 0, 1e-10);
        }
    }
}

TEST(the_naive_swap_has_its_exact_chances_for_52_cards)
{
    double chances[52 * 52];
    double least = 1;
    double most = 0;
    bug_naive_swap.chances(52, 0, chances);
    for (int card = 0; card < 52; card++) {
        least = fmin(least, chances[card * 52]);
        most = fmax(most, chances[card * 52]);
    }
    ck_assert_double_eq_tol(least, 0.01429, 5e-6);
    ck_assert_double_eq_tol(most, 0.02600, 5e-6);
}

TEST(the_naive_swap_that_stops_short_has_its_enumerated_matrix)
{
    enum { CARDS = 4, WAYS = CARDS * CARDS * CARDS };
    double chances[CARDS * CARDS];
    bug_naive_swap.chances(CARDS, 1, chances);
    for (int way = 0; way < WAYS; way++) {
        uint16_t order[CARDS] = {0, 1, 2, 3};
        for (int i = 0, dice = way; i < CARDS - 1; i++, dice /= CARDS)
            order_swap(order, i, dice % CARDS);
        for (int place = 0; place < CARDS; place++)
            chances[order[place] * CARDS + place] -= 1.0 / WAYS;
    }
    for (int cell = 0; cell < COUNT_OF(chances); cell++)
        ck_assert_double_eq_tol(chances[cell], 0, 1e-12);
}
