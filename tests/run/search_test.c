#include <stdlib.h>

#include "run/search/candidate.h"
#include "run/search/search.h"
#include "tests/support/exact.h"
#include "tests/support/trials.h"
#include "tests/support/winner.h"

static Rules rules_with(RuleId id, const char *text)
{
    Rules rules;
    Error error;
    rules_init(&rules);
    ASSERT_OK(rule_at(id)->read(&rules, text, &error));
    return rules;
}

static Search *search_with(const Settings *settings, const Rules *rules)
{
    Error error;
    Search *search = search_run(settings, rules, &(Progress){0}, &error);
    ASSERT_OK(search != NULL);
    for (int i = 1; i < search->length; i++) {
        const Summary *point = &search->frontier[i];
        ck_assert_double_gt(point->seconds, point[-1].seconds);
        ck_assert_double_lt(distance_figure(&point->distances[settings->goal]),
                            distance_figure(&point[-1].distances[settings->goal]));
    }
    return search;
}

TEST_EACH(riffles_alone_need_what_the_formula_says, 2)
{
    Settings settings = settings_for("", 40, 10000);
    settings.tolerance = _i ? 0.25 : 0.05;
    const Rules rules = rules_with(RULE_MOVES, "riffle");
    Search *search = search_with(&settings, &rules);
    ck_assert_str_eq(search_best(search)->sequence.text, _i ? "riffle x7" : "riffle x10");
    ck_assert_int_eq(search_best(search)->distances[GOAL_ORDER].verdict, VERDICT_FAIR);
    free(search);
}

TEST(no_count_of_a_quick_move_is_skipped)
{
    Error error;
    Settings settings = settings_for("", 40, 10000);
    settings.tolerance = 0.25;
    ASSERT_OK(move_times_set(&settings.times, "riffle", "0.1", &error));
    const Rules rules = rules_with(RULE_MOVES, "riffle");
    Search *search = search_with(&settings, &rules);
    ck_assert_str_eq(search_best(search)->sequence.text, "riffle x7");
    free(search);
}

TEST(a_winner_is_within_the_time_and_has_the_users_seed)
{
    const Settings settings = settings_for("riffle x7", 10, 1000);
    Rules rules = rules_with(RULE_MOVES, "riffle");
    rules.within = 28;
    Search *search = search_with(&settings, &rules);
    Result *result = run_settings(&settings);
    ck_assert_double_eq(search_best(search)->distances[GOAL_ORDER].signal,
                        result_distance(result)->signal);
    result_free(result);
    free(search);
    rules.within = 27.9;
    search = search_with(&settings, &rules);
    ck_assert(!search_best(search));
    free(search);
}

TEST(no_sequence_wins_with_too_few_trials_to_tell)
{
    const Settings settings = settings_for("", 10, 100);
    Rules rules = rules_with(RULE_MOVES, "mash(0.5)");
    rules.within = 30;
    Search *search = search_with(&settings, &rules);
    ck_assert(!search_best(search));
    free(search);
}

TEST(a_fixed_deal_is_the_only_one_and_a_deck_within_reach_is_whole)
{
    const Settings settings = settings_for("", 40, 1);
    Rules rules = rules_with(RULE_END_WITH, "pile");
    Choices choices;
    Error error;
    rules.reach = 40;
    rules_divide(&rules, 40);
    ASSERT_OK(rules_choices(&rules, &settings, &choices, &error));
    ck_assert_int_eq(choices.count, 3); /* riffle, mash and cut */
    ck_assert_int_eq(sequence_most_woven(&rules.moves, 40), 40);
    rules.reach = 39;
    rules_divide(&rules, 40);
    ck_assert_int_eq(sequence_most_woven(&rules.moves, 40), 20);
}

TEST(piles_and_cuts_never_suffice)
{
    const Settings settings = settings_for("", 40, 10000);
    const Rules rules = rules_with(RULE_MOVES, "pile, pile(pickup=random), cut");
    Search *search = search_with(&settings, &rules);
    ck_assert(!search_best(search) && search->length > 0);
    free(search);
}

TEST(the_default_search_does_as_well_as_twelve_mashes)
{
    test_skip_if_sanitized();
    const Settings settings = settings_for("", 40, 200000);
    const Rules rules = rules_with(RULE_WITHIN, "60");
    Search *search = search_with(&settings, &rules);
    const Summary *best = search_best(search);
    ck_assert_double_le(best->seconds, 30);
    for (const Summary *point = search->frontier; point <= best; point++)
        ck_assert(!strstr(point->sequence.text, "riffle") || !strstr(point->sequence.text, "mash"));

    Result *confirmed = run_sequence(best->sequence.text, 40, settings.trials);
    ck_assert_double_eq(result_distance(confirmed)->evidence.estimate.value,
                        best->distances[GOAL_ORDER].evidence.estimate.value);
    result_free(confirmed);
    free(search);
}

TEST(a_seed_gives_the_same_answer_on_any_threads)
{
    Settings settings = settings_for("", 13, 60000);
    Rules rules = rules_with(RULE_BEGIN_WITH, "pile(3)");
    Error error;
    ASSERT_OK(rule_at(RULE_END_WITH)->read(&rules, "cut(middle)", &error));
    if (TEST_IS_SANITIZED) /* a smaller search */
        ASSERT_OK(rule_at(RULE_MOVES)->read(&rules, "riffle", &error));
    Search *searches[2];
    for (int i = 0; i < 2; i++) {
        settings.threads = 1 + 2 * i;
        searches[i] = search_with(&settings, &rules);
    }
    ck_assert(searches[0]->found && searches[0]->length == searches[1]->length);
    for (int i = 0; i < searches[0]->length; i++) {
        const char *text = searches[0]->frontier[i].sequence.text;
        ck_assert_str_eq(text, searches[1]->frontier[i].sequence.text);
        ck_assert(text_starts_with(text, "pile(3)") && !strstr(text + 1, "pile") &&
                  text_ends_with(text, "cut(middle)"));
    }
    free(searches[0]);
    free(searches[1]);
}

TEST(pile_deals_keep_the_table_rules)
{
    static const struct {
        int cards;
        const char *piles;
    } cases[] = {{40, " 2 4 5 8 10"}, {99, " 3 9 11"}, {23, " 2 3 4 5"}, {7, ""}};
    const Rules rules = rules_with(RULE_MOVES, "pile");
    Choices choices;
    Error error;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Settings settings = settings_for("", cases[i].cards, 1);
        char piles[64];
        Writer writer = WRITER(piles);
        ASSERT_OK(rules_choices(&rules, &settings, &choices, &error));
        for (int choice = 0; choice < choices.count; choice++)
            writer_add(&writer, " %d", choices.steps[choice]->values[0].number);
        ck_assert_str_eq(piles, cases[i].piles);
    }
    const Rules too_many = rules_with(RULE_MOVES, "pile(11)");
    const Settings settings = settings_for("", 40, 1);
    ASSERT_REFUSED(rules_choices(&too_many, &settings, &choices, &error), "a table allows 10");
}

/* Whether a candidate may be made of these choices, each given by its number. */
static bool may_chain(const Rules *rules, const char *numbers)
{
    const Settings settings = settings_for("", 8, 1);
    Choices choices;
    Candidate candidate = {0};
    Error error;
    ASSERT_OK(rules_choices(rules, &settings, &choices, &error));
    while (*numbers && candidate_extend(&candidate, &choices, *numbers - '0', 1))
        numbers++;
    return !*numbers;
}

/* The choices are 0 for a riffle, 1 for a mash, 2 for a pile deal and 3 for a cut. */
TEST(a_candidate_is_a_routine_that_hands_can_do)
{
    Rules rules = rules_with(RULE_WITHIN, "60");
    ck_assert(may_chain(&rules, "0030") && may_chain(&rules, "111111213"));
    ck_assert(!may_chain(&rules, "031") && !may_chain(&rules, "130"));
    ck_assert(!may_chain(&rules, "212") && !may_chain(&rules, "133"));
    rules.end_sticks = true;
    ck_assert(may_chain(&rules, "1113111") && may_chain(&rules, "000000"));
    ck_assert(!may_chain(&rules, "1111") && !may_chain(&rules, "311211"));
    rules = rules_with(RULE_MOVES, "riffle, mash");
    rules.end_sticks = true;
    ck_assert(may_chain(&rules, "011111"));
}

static const char *const repertoires[] = {
    "riffle, mash, pile, cut", "mash(0.7), cut",
    "mash(0.9), cut, box",     "overhand, cut",
    "hindu, box, cut",         "mash(error=1, offset=0), faro",
    "riffle, overhand",        "top-to-random, transpose, cut"};

/* A search finds the blind spots of its judge, so this is where "passes" is most likely to be off.
 * The manual quotes these figures; set SHOW_WINNERS to see them. */
TEST_EACH(winners_on_seven_cards_are_within_the_tolerance, COUNT_OF(repertoires))
{
    test_skip_if_sanitized();
    Settings settings = settings_for("", EXACT_CARDS, 1000000);
    settings.hand = 3;
    const Rules rules = rules_with(RULE_MOVES, repertoires[_i]);
    for (settings.goal = 0; settings.goal < GOAL_COUNT; settings.goal++) {
        const Summary best = winner_of(&settings, &rules);
        ExactLaw law;
        const Settings winner = settings_for(best.sequence.text, EXACT_CARDS, 1);
        exact_law(&law, &winner.sequence, EXACT_CARDS);
        const double truth =
            settings.goal == GOAL_ORDER ? exact_distance(&law) : exact_hand_distance(&law, 3);
        if (getenv("SHOW_WINNERS"))
            printf("%s: estimate %.3f, exact %.3f: %s\n", goal_key(settings.goal),
                   best.distances[settings.goal].evidence.estimate.value, truth,
                   best.sequence.text);
        ck_assert_double_le(truth, settings.tolerance);
    }
}
