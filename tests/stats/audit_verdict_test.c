/* The verdict on decks that are only counted, as in an audit. Labels are scrambled wherever a real
 * log's might be. Set AUDIT_ROUNDS to 100 for the long studies. */
#include <stdlib.h>

#include "report/words/verdict_words.h"
#include "run/experiment.h"
#include "stats/bias/gaps.h"
#include "stats/kernels/kernels.h"
#include "tests/support/exact.h"
#include "tests/support/trials.h"

/* Changes a deck, or returns false to leave it out of the log. */
typedef bool DeckFault(uint16_t *order, int cards, Rng *rng);

/* Fisher-Yates without its last swap, which reaches half of the orders. */
static bool stops_short(uint16_t *order, int cards, Rng *rng)
{
    order_reset(order, cards);
    for (int i = cards - 1; i > 1; i--)
        order_swap(order, i, rng_below(rng, i + 1));
    return true;
}

static bool keeps_labels(uint16_t *order, int cards, Rng *rng)
{
    (void)order, (void)cards, (void)rng;
    return true;
}

static bool one_in_ten_is_only_cut(uint16_t *order, int cards, Rng *rng)
{
    const int cut = rng_below(rng, 10 * cards);
    for (int place = 0; cut < cards && place < cards; place++)
        order[place] = (uint16_t)((place + cut) % cards);
    return true;
}

typedef struct {
    Audit *audit;
    DeckFault *fault;
    Rng rng;
    uint16_t label_of[MAX_CARDS];
} ScrambledLog;

static void log_deck(const uint16_t *dealt, int cards, void *context)
{
    ScrambledLog *log = context;
    uint16_t order[MAX_CARDS];
    memcpy(order, dealt, sizeof *order * (size_t)cards);
    if (log->fault && !log->fault(order, cards, &log->rng))
        return;
    for (int place = 0; place < cards; place++)
        order[place] = log->label_of[order[place]];
    audit_add_deck(log->audit, order, 0);
}

static Result *audit_scrambled(Audit *audit, const Settings *settings, DeckFault *fault)
{
    ScrambledLog log = {audit, .fault = fault};
    rng_seed(&log.rng, NULL, settings->seed, UINT32_MAX);
    order_reset(log.label_of, settings->cards);
    /* These faults are measured from the true starting order. */
    if (fault != stops_short && fault != keeps_labels && fault != one_in_ten_is_only_cut)
        rng_shuffle(&log.rng, log.label_of, settings->cards);
    each_deck(settings, log_deck, &log);
    Result *result = audit_result(audit, false, &(Progress){0}, &(Error){""});
    audit_free(audit);
    return result;
}

/* Has the audit judge each deck against the one before, too. With `unseen`, it sees only hands. */
static Audit *audit_in_turn(const Settings *settings, int unseen)
{
    Error error;
    Audit *audit = audit_create(settings, NULL);
    const AuditForm form = {settings->cards, .observed.unseen = unseen, .in_turn = true,
                            .coverage = (unseen ? COVERS_HANDS : COVERS_DECKS) | COVERS_REPEATS};
    ASSERT_OK(audit_begin(audit, &form, &error));
    return audit;
}

static Result *audit_of(const char *sequence, int cards, uint64_t decks, DeckFault *fault)
{
    const Settings settings = settings_for(sequence, cards, decks);
    return audit_scrambled(audit_for(&settings), &settings, fault);
}

static bool passes_a_goal(const Result *result)
{
    return verdict_is_mixed(result->findings.distances[GOAL_ORDER].verdict) ||
           verdict_is_mixed(result->findings.distances[GOAL_HAND].verdict);
}

static int study_rounds(int usual)
{
    const char *asked = getenv("AUDIT_ROUNDS");
    return asked ? (int)strtol(asked, NULL, 10) : usual;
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
        audit_scrambled(reading, &settings, rearranged[_i].scrambled ? NULL : keeps_labels);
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

TEST(a_counted_estimate_is_worded_as_a_floor)
{
    Result *result = audit_of("riffle x5", 20, 20000, NULL);
    GROWING(words);
    describe_bet(&words, result);
    ASSERT_CONTAINS(words.text, "win at least");
    ASSERT_CONTAINS(describe_bracket(result_distance(result)).text, "or more");
    result_free(result);

    result = audit_of("", 52, 30000, stops_short);
    writer_clear(&words);
    describe_bet(&words, result);
    ASSERT_CONTAINS(words.text, "win at least");
    result_free(result);
}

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

/* Each is as far from fair as the share of its faulty decks. The first has scrambled labels. */
TEST_EACH(a_few_decks_that_are_not_shuffled_are_not_overstated, 2)
{
    test_skip_if_sanitized();
    const double share = _i ? 0.1 : 0.01;
    Result *result = audit_of("draw", 52, 100000,
                              _i ? one_in_ten_is_only_cut : one_in_a_hundred_is_not_shuffled);
    ck_assert(result->findings.bias_detected && !result->looks_like.bug);
    ck_assert_int_eq(result_distance(result)->verdict, _i ? VERDICT_UNFAIR : VERDICT_UNDECIDED);
    for (Goal goal = 0; goal < GOAL_COUNT; goal++) {
        ck_assert(result->findings.distances[goal].noisy);
        ck_assert_double_lt(result->findings.distances[goal].evidence.estimate.low, share);
    }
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

TEST(a_hundred_thousand_fair_decks_pass)
{
    test_skip_if_sanitized();
    Settings settings = settings_for("draw", 52, 100000);
    for (int round = 0; round < MAX(study_rounds(1) / 4, 1); round++, settings.seed++) {
        Result *result = audit_scrambled(audit_in_turn(&settings, 0), &settings, NULL);
        ck_assert_int_eq(result_distance(result)->verdict, VERDICT_PASSES);
        result_free(result);
    }
}

static const struct {
    int cards, unseen;
    uint64_t decks;
} fair_logs[] = {{2, 0, 30},    {3, 0, 700},  {4, 0, 21},    {4, 0, 2500},  {5, 0, 600},
                 {6, 0, 4000},  {7, 0, 36},   {8, 0, 3000},  {13, 0, 66},   {13, 0, 5000},
                 {20, 0, 2000}, {52, 0, 261}, {129, 0, 650}, {20, 17, 600}, {40, 35, 12000}};

TEST_EACH(fair_logs_of_any_shape_raise_no_false_alarm, COUNT_OF(fair_logs))
{
    Settings settings = settings_for("draw", fair_logs[_i].cards, fair_logs[_i].decks);
    for (int round = 0; round < 4 * study_rounds(1); round++, settings.seed++) {
        Result *result =
            audit_scrambled(audit_in_turn(&settings, fair_logs[_i].unseen), &settings, NULL);
        const Distance *both = result->findings.distances;
        ck_assert_msg(!result->findings.bias_detected &&
                          both[GOAL_ORDER].verdict != VERDICT_UNFAIR &&
                          both[GOAL_HAND].verdict != VERDICT_UNFAIR,
                      "seed %d: %s, log p %g", (int)settings.seed, result->findings.least_label,
                      result->findings.least_log_p);
        result_free(result);
    }
}

/* A mixing move, repeated, with a cut or a deal before, among and after the repeats. */
typedef struct {
    const char *mixer, *extras[3];
    int early; /* tenths of the repeats that come before the middle extra */
} Routine;

static Routine random_routine(Rng *rng)
{
    static const char *const mixers[] = {"riffle",
                                         "mash(0.5)",
                                         "mash(0.7)",
                                         "mash(0.85)",
                                         "mash(0.7, error=4, offset=1)",
                                         "overhand",
                                         "hindu",
                                         "box, riffle",
                                         "halves(riffle), cut",
                                         "top-to-random",
                                         "transpose",
                                         "pile(pickup=random), cut",
                                         "shelf(2)"};
    static const char *const extras[] = {
        "cut",  "cut(middle)", "pile(3)", "pile(pickup=random)", "pile(4, pickup=random)",
        "faro", "monge",       "cut(1)"};
    Routine routine = {mixers[rng_below(rng, COUNT_OF(mixers))], .early = rng_below(rng, 10)};
    for (int i = 0; i < 3; i++)
        routine.extras[i] = extras[rng_below(rng, COUNT_OF(extras))];
    return routine;
}

static Settings routine_settings(const Routine *routine, int cards, int repeats, uint64_t trials)
{
    const int early = 1 + (repeats - 2) * routine->early / 10;
    return settings_for(label_of("%s, (%s) x%d, %s, (%s) x%d, %s", routine->extras[0],
                                 routine->mixer, early, routine->extras[1], routine->mixer,
                                 repeats - early, routine->extras[2])
                            .text,
                        cards, trials);
}

static double distance_by_pairs(const Settings *settings, int replicates)
{
    Settings alone = *settings;
    alone.threads = 1;
    Experiment *experiment = experiment_create(&alone, &(Error){""});
    const PairRounds *rounds = experiment_advance_pairs(experiment, replicates, &(Progress){0});
    const double distance =
        rounds->pairs.wanted ? rounds->pairs.estimate.value : experiment_bounds(experiment)->upper;
    experiment_free(experiment);
    return distance;
}

/* The most repeats, up to 200, that a rough estimate from pairs puts beyond `distance`. */
static int repeats_beyond(const Routine *routine, int cards, double distance)
{
    int beyond = 2;
    for (int within = 201; within - beyond > 1 + beyond / 30;) {
        const int repeats = MIN((beyond + within) / 2, 2 * beyond);
        const Settings settings = routine_settings(routine, cards, repeats, 1);
        *(distance_by_pairs(&settings, 1) > distance ? &beyond : &within) = repeats;
    }
    return beyond;
}

/* The figure of the run is that of its first round of pairs, which is good to a few percent. */
TEST_EACH(an_audit_passes_nothing_that_a_run_puts_well_beyond_the_tolerance, 2)
{
    test_skip_if_sanitized();
    Rng rng;
    rng_seed(&rng, NULL, 23, (uint64_t)_i);
    for (int round = 0; round < study_rounds(2) / 2;) {
        const int cards = 13 + rng_below(&rng, study_rounds(0) ? 48 : 12);
        const Routine routine = random_routine(&rng);
        Settings settings =
            routine_settings(&routine, cards, repeats_beyond(&routine, cards, 0.083), 100000);
        const double figure = distance_by_pairs(&settings, REPLICATES);
        if (figure <= 0.08 || figure > 0.2)
            continue;
        settings.seed = (uint64_t)++round;
        Result *audit = audit_scrambled(audit_in_turn(&settings, 0), &settings, NULL);
        const Distance *distance = result_distance(audit);
        if (study_rounds(0))
            printf("%s: run %.3f, audit %.3f: %d cards, %s\n", verdict_key(distance->verdict),
                   figure, distance_figure(distance), cards,
                   sequence_print(&settings.sequence).text);
        fflush(stdout);
        ck_assert_msg(!verdict_is_mixed(distance->verdict), "%s on %d cards",
                      sequence_print(&settings.sequence).text, cards);
        result_free(audit);
    }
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
