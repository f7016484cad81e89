/* The count of equal hands, which sees what single cards and pairs in the hand do not. Set
 * HAND_WINNERS for the long study of searches. */
#include <stdlib.h>

#include "base/memory.h"
#include "run/audit/deck_counter.h"
#include "run/experiment.h"
#include "run/search/search.h"
#include "tests/support/trials.h"

/* Hands as sets of up to 64 cards, to count equal ones without the product's list. */
typedef struct {
    int hand;
    size_t count;
    uint64_t *sets;
} HandSets;

static void add_set(const uint16_t *order, int cards, void *context)
{
    (void)cards;
    HandSets *hands = context;
    for (int place = 0; place < hands->hand; place++)
        hands->sets[hands->count] |= UINT64_C(1) << order[place];
    hands->count++;
}

static int compare_sets(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

/* The hand's whole chi-square distance. */
static double signal_by_sorting(const Settings *settings)
{
    HandSets hands = {settings->hand, 0, memory_new(settings->trials, sizeof(uint64_t))};
    each_deck(settings, add_set, &hands);
    qsort(hands.sets, hands.count, sizeof *hands.sets, compare_sets);
    double pairs = 0;
    for (size_t i = 1, earlier = 0; i < hands.count; i++) {
        earlier = hands.sets[i] == hands.sets[i - 1] ? earlier + 1 : 0;
        pairs += (double)earlier;
    }
    free(hands.sets);
    const double count = (double)hands.count;
    return exp2(log2_choose(settings->cards, settings->hand)) * pairs / (count * (count - 1) / 2) -
           1;
}

static Settings hand_settings(const char *sequence, int cards, int hand, uint64_t trials)
{
    Settings settings = settings_for(sequence, cards, trials);
    settings.hand = hand;
    settings.goal = GOAL_HAND;
    settings.coverage = COVERS_MOVES | COVERS_HANDS;
    return settings;
}

static Distance hand_distance(Settings settings)
{
    Result *result = run_settings(&settings);
    const Distance distance = *result_distance(result);
    result_free(result);
    return distance;
}

static void add_to_counter(const uint16_t *order, int cards, void *counter)
{
    (void)cards;
    deck_counter_add(counter, order, 0);
}

TEST_EACH(the_list_finds_the_pairs_that_sorting_does, 3)
{
    DeckCounter *counter = NEW(DeckCounter);
    counter->settings = hand_settings("riffle x3, cut", 24, ((int[]){1, 8, 20})[_i], 20011);
    ck_assert(deck_counter_begin(counter, &(Error){""}));
    each_deck(&counter->settings, add_to_counter, counter);
    result_free(deck_counter_result(counter, ORIGIN_DECKS, &(Error){""}));
    ck_assert_double_eq_tol(hand_list_judge(&counter->hands).signal,
                            signal_by_sorting(&counter->settings), 1e-6);
    deck_counter_release(counter);
    free(counter);
}

TEST(neither_threads_nor_steps_change_the_equal_hands)
{
    Settings settings = hand_settings("halves(riffle) x2, cut, pile(4)", 24, 8, 30011);
    settings.threads = 1;
    const Distance plain = hand_distance(settings);
    settings.threads = 3;
    Experiment *experiment = experiment_create(&settings, &(Error){""});
    experiment_advance(experiment, 20001, &(Progress){0});
    experiment_distance(experiment, GOAL_HAND);
    experiment_advance(experiment, settings.trials, &(Progress){0});
    ck_assert_double_gt(plain.evidence.estimate.value, distance_of_signal(plain.signal));
    ck_assert_double_eq(experiment_distance(experiment, GOAL_HAND).evidence.estimate.value,
                        plain.evidence.estimate.value);
    experiment_free(experiment);
}

/* A bet on fresh decks puts these at 0.097 and 0.054 or more. Pairs of cards show 0.041 of each. */
TEST(hands_that_only_look_fair_in_pairs_do_not_pass)
{
    test_skip_if_sanitized();
    const Distance seven =
        hand_distance(hand_settings("cut, halves(mash(0.7)) x3, cut, pile(4)", 40, 7, 1000000));
    ck_assert_int_eq(seven.verdict, VERDICT_UNFAIR);
    ck_assert(seven.evidence.estimate.low < 0.097 && 0.097 < seven.evidence.estimate.high);
    const Distance five = hand_distance(
        hand_settings("halves(mash(0.7)) x2, cut, halves(mash(0.7)), cut, pile", 40, 5, 1000000));
    ck_assert(!verdict_is_mixed(five.verdict) && five.evidence.estimate.value > 0.054);
}

/* Its chi-square distance is 0.0057, so equal hands pass it from about 1.6 million trials. */
TEST(enough_equal_hands_leave_nothing_unseen)
{
    test_skip_if_sanitized();
    const Distance few = hand_distance(hand_settings("cut, mash(0.7) x6", 40, 5, 500000));
    const Distance many = hand_distance(hand_settings("cut, mash(0.7) x6", 40, 5, 3000000));
    ck_assert(few.verdict == VERDICT_PASSES && !few.complete);
    ck_assert(many.verdict == VERDICT_PASSES && many.complete);
    ck_assert_double_eq_tol(many.evidence.estimate.high, sqrt(0.0057) / 2, 0.003);
}

static void add_or_stack(const uint16_t *order, int cards, void *audit)
{
    static int decks;
    uint16_t stacked[MAX_CARDS] = {0, 1, 2, 3, 4};
    for (int place = 0, next = 5; place < cards; place++)
        if (order[place] >= 5)
            stacked[next++] = order[place];
    add_to_audit(++decks % 200 ? order : stacked, cards, audit);
}

/* One deck in 200 has a stacked hand, which is 0.005 from fair and makes equal hands 40% more
 * common.
 */
TEST(one_hand_that_keeps_coming_is_not_taken_for_a_large_bias)
{
    Settings settings = settings_for("draw", 20, 30000);
    settings.goal = GOAL_HAND;
    Audit *audit = audit_for(&settings);
    each_deck(&settings, add_or_stack, audit);
    Result *result = audit_result(audit, false, &(Progress){0}, &(Error){""});
    const Distance *hand = result_distance(result);
    ck_assert(hand->detected && hand->evidence.estimate.high > 0.3);
    ck_assert_double_lt(hand->evidence.estimate.low, 0.005);
    result_free(result);
    audit_free(audit);
}

/* The first is small enough for every run of the tests. */
static const struct {
    int cards, hand;
    const char *moves, *reach;
} searches[] = {
    {20, 3, "mash(0.7), cut, pile", "10"}, {40, 5, "mash(0.7), cut, pile", NULL},
    {40, 5, "mash(0.7), cut, pile", "20"}, {40, 7, "mash(0.7), cut, pile", NULL},
    {40, 7, "mash(0.7), cut, pile", "20"}, {40, 5, "mash, cut, pile", "20"},
    {40, 7, "riffle, cut, pile", "20"},    {60, 5, "mash(0.7), cut, pile", "30"},
    {60, 7, "mash(0.7), cut, pile", NULL}, {60, 7, "mash(0.7), cut, pile", "30"},
};

/* A search is drawn to whatever its judge cannot see, so the winner is judged on fresh decks. */
TEST_EACH(winners_for_the_hand_stand_a_full_count, COUNT_OF(searches))
{
    test_skip_if_sanitized();
    if (_i > 0 && !getenv("HAND_WINNERS"))
        test_skip("set HAND_WINNERS");
    Error error;
    Rules rules;
    const int cards = searches[_i].cards;
    const int hand = searches[_i].hand;
    Settings settings = hand_settings("", cards, hand, _i ? DEFAULT_TRIALS : 100000);
    rules_init(&rules);
    ASSERT_OK(rule_at(RULE_MOVES)->read(&rules, searches[_i].moves, &error));
    ASSERT_OK(!searches[_i].reach || rule_at(RULE_REACH)->read(&rules, searches[_i].reach, &error));
    rules_divide(&rules, cards);
    Search *search = search_run(&settings, &rules, &(Progress){0}, &error);
    ASSERT_OK(search && search_best(search));

    /* Enough hands for a standard error of 0.001, where the tolerance stands for 0.0157. */
    const double trials = sqrt(2 * exp2(log2_choose(cards, hand))) / 0.001;
    settings = hand_settings(search_best(search)->sequence.text, cards, hand, (uint64_t)trials);
    settings.seed = 2;
    const double distance = distance_of_signal(signal_by_sorting(&settings));
    if (_i > 0)
        printf("%d of %d: estimate %.3f, full count %.3f: %s\n", hand, cards,
               distance_figure(&search_best(search)->distances[GOAL_HAND]), distance,
               search_best(search)->sequence.text);
    fflush(stdout);
    ck_assert_double_le(distance, settings.tolerance);
    free(search);
}
