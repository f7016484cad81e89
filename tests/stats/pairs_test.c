/* The estimate from pairs of cards, and the agreement of the figures with each other. */
#include <stdlib.h>

#include "report/tables/tables.h"
#include "report/words/verdict_words.h"
#include "run/audit/audit.h"
#include "run/experiment.h"
#include "tests/support/exact.h"
#include "tests/support/trials.h"

/* From a separate prototype of the method. `least` is what a classifier won on fresh decks, or the
 * exact distance. */
static const struct {
    int cards;
    const char *sequence;
    double estimate, least;
    Verdict verdict;
} answers[] = {
    {40, "mash(0.7) x8", 0.0495, 0.049, VERDICT_UNDECIDED},
    {60, "mash(0.7) x9", 0.0345, 0.033, VERDICT_PASSES},
    {99, "mash(0.7) x10", 0.0387, 0.036, VERDICT_PASSES},
    {60, "pile(pickup=random), mash(0.7) x7", 0.19, 0.180, VERDICT_UNFAIR},
    {40, "pile(pickup=random), mash(0.7) x7", 0.095, 0.095, VERDICT_UNFAIR},
    {40, "cut, pile(7), riffle x8, cut", 0.095, 0.094, VERDICT_UNFAIR},
    {60, "mash(0.9) x12", 0.076, 0.075, VERDICT_UNFAIR},
    {40, "top-to-random x164", 0.052, 0.0629, VERDICT_UNDECIDED},
    {99, "(cut, pile(pickup=random)) x45", 0.5, 0.5, VERDICT_UNFAIR},
    {7, "cut, transpose x6", 0.067, 0.073, VERDICT_UNFAIR},
    {7, "box, hindu, cut, hindu, box, hindu", 0.058, 0.056, VERDICT_UNFAIR},
    {7, "mash(0.3) x13", 0.044, 0.044, VERDICT_UNDECIDED},
};

TEST_EACH(the_right_answers_are_found, COUNT_OF(answers))
{
    test_skip_if_sanitized();
    Result *result = run_sequence(answers[_i].sequence, answers[_i].cards, 100000);
    const Distance *distance = result_distance(result);
    const Estimate estimate = distance->evidence.estimate;
    ck_assert_int_eq(distance->method, METHOD_PAIRS);
    /* Five standard errors of the widest round that may be the last. */
    ck_assert_double_eq_tol(estimate.value, answers[_i].estimate, 0.1 * answers[_i].estimate);
    ck_assert_double_ge(estimate.high, answers[_i].least - 0.002);
    if (answers[_i].verdict != VERDICT_UNDECIDED || answers[_i].least < 0.05)
        ck_assert_int_eq(distance->verdict, answers[_i].verdict);
    ck_assert(verdict_is_mixed(distance->verdict) == verdict_is_mixed(answers[_i].verdict));
    ck_assert(distance->verdict != VERDICT_UNDECIDED || distance->missing == MISSING_MARGIN);
    result_free(result);
}

/* Its bottom three cards hold 91% of the signal, and are exactly 0.027 from fair. */
TEST(a_few_cards_that_stick_do_not_fail_a_deck_on_the_bell_shape)
{
    test_skip_if_sanitized();
    Result *result =
        run_sequence("mash(0.65, error=7, offset=1, split=24, wobble=2) x13", 52, 20000);
    const Distance *distance = result_distance(result);
    ck_assert(distance->verdict == VERDICT_UNDECIDED && distance->missing == MISSING_SHAPE);
    ck_assert(distance->evidence.estimate.low < 0.027 && distance->evidence.estimate.value > 0.05);
    result_free(result);
}

/* The figures are those of shelf(100) on 52 cards, were there no formula for it. */
TEST(an_estimate_that_is_mostly_noise_says_so)
{
    Result *result = run_sequence("draw", 13, 1000);
    FindingsInput input = {&result->tally, BOUNDS_UNKNOWN, .tolerance = 0.05};
    input.pairs = (PairEstimate){
        .wanted = true, .noisy = true, .signal = {0.23, 0.2, 0}, .estimate = {0.19, 0, 0.6}};
    findings_compute(&result->findings, &input);
    GROWING(words);
    describe_reason(&words, result, GOAL_ORDER);
    ASSERT_CONTAINS(words.text, "mostly noise");
    result_free(result);
}

/* The mean of so many replicates, which may not be further from the truth than luck allows. */
static double probed_signal(const Settings *settings, int decks, int replicates, double *noise)
{
    Plan plan;
    double sum = 0;
    double squares = 0;
    plan_init(&plan, &settings->sequence, settings->cards);
    for (int i = 0; i < replicates; i++) {
        Replicate replicate;
        pairs_replicate(&(PairsInput){&plan, settings->kernels, decks, 1, NULL, false}, i,
                        &plan.length, 1, &replicate);
        sum += replicate.total;
        squares += replicate.total * replicate.total;
    }
    plan_release(&plan);
    *noise = sqrt(fmax(squares - sum * sum / replicates, 0) / replicates / (replicates - 1));
    return sum / replicates;
}

TEST(nine_riffles_have_bayer_and_diaconis_distance)
{
    double noise = 0;
    const Settings settings = settings_for("riffle x9", 40, 1);
    const double signal = probed_signal(&settings, 128, 16, &noise);
    ck_assert_double_eq_tol(distance_of_signal(signal), 0.0582,
                            TEST_SIGMAS * 0.0582 * noise / signal / 2);
}

/* Up to three cards, what pairs and parity show is all that there is. */
TEST_EACH(a_tiny_deck_gets_its_whole_chi_square_distance, 2)
{
    static const char *const sequences[] = {"riffle x2", "mash(0.2), faro, top-to-random",
                                            "transpose x2, cut(middle)"};
    for (int i = 0; i < COUNT_OF(sequences); i++) {
        ExactLaw law;
        const Settings settings = settings_for(sequences[i], 2 + _i, 1);
        exact_law(&law, &settings.sequence, settings.cards);
        double truth = -1;
        double noise = 0;
        for (int rank = 0; rank < law.orders; rank++)
            truth += law.orders * law.chance[rank] * law.chance[rank];
        const double signal = probed_signal(&settings, 512, 64, &noise);
        ck_assert_double_eq_tol(signal, truth, TEST_SIGMAS * noise + 1e-6);
    }
}

TEST(neither_threads_nor_kernels_nor_steps_change_the_estimate)
{
    Error error;
    Settings settings = settings_for("pile(pickup=random), cut, mash(0.7) x4, faro", 13, 1000);
    settings.threads = 1;
    settings.kernels = CPU_PORTABLE;
    Result *plain = run_settings(&settings);

    settings.threads = 5;
    settings.kernels = cpu_level();
    Experiment *experiment = experiment_create(&settings, &error);
    experiment_advance(experiment, 10, &(Progress){0});
    atomic_bool cancelled = true;
    experiment_advance_pairs(experiment, 7, &(Progress){.cancel = &cancelled});
    while (experiment_advance_pairs(experiment, 3, &(Progress){0})->pairs.sharpening)
        continue;
    const Estimate stepped =
        experiment_advance_pairs(experiment, 0, &(Progress){0})->pairs.estimate;
    ck_assert_double_eq(stepped.value, result_distance(plain)->evidence.estimate.value);
    ck_assert_double_eq(stepped.high, result_distance(plain)->evidence.estimate.high);
    experiment_free(experiment);
    result_free(plain);
}

TEST(mixed_waits_for_the_probes)
{
    Error error;
    const Settings settings = settings_for("mash(0.7) x12", 40, 100000);
    Experiment *experiment = experiment_create(&settings, &error);
    experiment_advance(experiment, settings.trials, &(Progress){0});
    experiment_advance_pairs(experiment, 2, &(Progress){0});
    const Distance rough = experiment_distance(experiment, GOAL_ORDER);
    ck_assert(rough.missing == MISSING_PAIRS && rough.evidence.estimate.value < 0.05);
    ck_assert(experiment_finish(experiment, &(Progress){0}));
    ck_assert_int_eq(experiment_distance(experiment, GOAL_ORDER).verdict, VERDICT_PASSES);
    experiment_free(experiment);
}

TEST(beyond_the_probes_parity_is_still_seen)
{
    Result *result = run_sequence("sattolo x3", 600, 10000);
    const Distance *distance = result_distance(result);
    ck_assert(distance->method == METHOD_COUNTED && distance->verdict == VERDICT_UNFAIR);
    ck_assert(distance->evidence.witness.kind == WITNESS_PARITY &&
              distance->evidence.witness.distance == 0.5);
    result_free(result);
}

TEST(order_is_measured_from_after_the_moves_without_chance)
{
    Result *plain = run_sequence("mash(0.7) x3", 40, 5000);
    Result *dealt = run_sequence("pile, monge, mash(0.7) x3", 40, 5000);
    for (StatisticId id = 0; id < STATISTIC_COUNT; id++)
        ck_assert((plain->findings.statistics[id].mean == dealt->findings.statistics[id].mean) ==
                  (id != STATISTIC_FOOTRULE));
    for (Goal goal = 0; goal < GOAL_COUNT; goal++) {
        ck_assert_double_eq_tol(plain->findings.distances[goal].evidence.lower,
                                dealt->findings.distances[goal].evidence.lower, 1e-12);
        ck_assert_double_eq_tol(plain->findings.distances[goal].signal,
                                dealt->findings.distances[goal].signal, 1e-9);
    }
    double footrule = 0;
    for (int cell = 0; cell < 40 * 40; cell++)
        footrule +=
            abs(cell / 40 - cell % 40) * tally_position(&dealt->tally, cell / 40, cell % 40) / 5000;
    ck_assert_double_eq_tol(dealt->findings.statistics[STATISTIC_FOOTRULE].mean, footrule, 1e-9);
    result_free(plain);
    result_free(dealt);
}

/* Keeps only the decks with one to three of the first 16 cards in the hand. */
static void add_if_smooth(const uint16_t *order, int cards, void *audit)
{
    int lands = 0;
    for (int place = 0; place < 5; place++)
        lands += order[place] < 16;
    if (lands >= 1 && lands <= 3)
        add_to_audit(order, cards, audit);
}

static Result *audit_of(const Settings *settings, DeckTaker *take)
{
    Audit *audit = audit_for(settings);
    each_deck(settings, take, audit);
    Result *result = audit_result(audit, false, &(Progress){0}, &(Error){""});
    audit_free(audit);
    return result;
}

TEST(a_deck_is_never_fairer_than_its_hand)
{
    Arena arena = {0};
    DeckList *list = deck_list_create(&arena);
    Settings settings = settings_for("draw", 40, 100000);
    ck_assert(deck_list_add(list, "Land", 16, &(Error){""}) &&
              deck_list_add(list, "Spell", 24, &(Error){""}));
    settings_use_list(&settings, list);
    Result *result = audit_of(&settings, add_if_smooth);
    const Distance *both = result->findings.distances;
    ck_assert(both[GOAL_ORDER].verdict == VERDICT_UNFAIR && both[GOAL_HAND].evidence.lower > 0.1);
    ck_assert_double_ge(both[GOAL_ORDER].evidence.lower, both[GOAL_HAND].evidence.lower);
    ck_assert_double_ge(distance_figure(&both[GOAL_ORDER]), distance_figure(&both[GOAL_HAND]));
    result_free(result);
    arena_release(&arena);
}

static const struct {
    const char *sequence;
    uint64_t decks;
} forecasts[] = {{"mash(0.4)", 5},   {"mash(0.4)", 9},    {"riffle x5", 10},
                 {"riffle x7", 300}, {"riffle x8", 3000}, {"draw", 1000}};

/* About right is to within a factor of two, either way. */
TEST_EACH(the_decks_asked_for_are_about_what_it_takes, COUNT_OF(forecasts))
{
    Settings settings = settings_for(forecasts[_i].sequence, 40, forecasts[_i].decks);
    settings.seed = 3;
    Result *few = audit_of(&settings, add_to_audit);
    const double more = result_distance(few)->forecast.trials - (double)settings.trials;
    ck_assert(result_distance(few)->missing == MISSING_TRIALS && more >= 1);
    for (int enough = 0; enough < 2; enough++) {
        settings.trials = forecasts[_i].decks + (uint64_t)(enough ? 2 * more : more / 2.5);
        Result *later = audit_of(&settings, add_to_audit);
        ck_assert_msg((result_distance(later)->verdict != VERDICT_UNDECIDED) == enough,
                      "%g more; enough %d", more, enough);
        result_free(later);
    }
    result_free(few);
}

TEST(a_fair_audit_shows_a_range_and_not_its_noise)
{
    int large = 0;
    Settings settings = settings_for("draw", 40, 1000);
    for (settings.seed = 0; settings.seed < 40; settings.seed++) {
        Result *result = audit_of(&settings, add_to_audit);
        large += result_distance(result)->evidence.estimate.value > 0.05;
        ck_assert(result_distance(result)->noisy &&
                  *table_distance(result_distance(result)).text == '<');
        result_free(result);
    }
    ck_assert_int_gt(large, 5);
}

/* Each random sequence is repeated until its true distance comes near the tolerance, since that is
 * where a verdict can be wrong. */
TEST_EACH(on_seven_cards_no_verdict_is_wrong, 8)
{
    test_skip_if_sanitized();
    const char *asked = getenv("SEVEN_CARD_ROUNDS");
    const int rounds = asked ? (int)strtol(asked, NULL, 10) : 6;
    Rng rng;
    rng_seed(&rng, NULL, 12, (uint64_t)_i);
    Settings settings = settings_for("", EXACT_CARDS, 50000);
    for (int round = 0; round < rounds;) {
        Sequence unit;
        random_sequence(&rng, EXACT_CARDS, 3, &unit);
        const double goal = 0.03 + 0.0001 * rng_below(&rng, 600);
        const double truth = exact_repeat_until(&unit, EXACT_CARDS, goal, &settings.sequence);
        if (truth > goal || truth < 0.01)
            continue;
        settings.seed = (uint64_t)round++;
        Result *result = run_settings(&settings);
        const Distance *distance = result_distance(result);
        if (getenv("SEVEN_CARD_ROUNDS"))
            printf("%s %.4f %.4f %.4f %s\n", verdict_key(distance->verdict), truth,
                   distance_figure(distance), distance->evidence.estimate.high,
                   sequence_print(&settings.sequence).text);
        ck_assert_msg(distance->verdict == VERDICT_UNDECIDED ||
                          verdict_is_mixed(distance->verdict) == (truth <= 0.05),
                      "%s is %g from fair", sequence_print(&settings.sequence).text, truth);
        result_free(result);
    }
    fflush(stdout);
}
