/* Fair chances against closed forms and enumeration, and the runs that count them. */
#include <math.h>

#include "stats/bias/hand.h"
#include "stats/bias/question_test.h"
#include "tests/support/trials.h"

static Arena arena;

static void item(Settings *settings, SpecKind kind, const char *text)
{
    Error error;
    ASSERT_OK(game_spec_add(&settings->game_spec, kind, text, &arena, &error));
    ASSERT_OK(settings_settle(settings, &arena, NULL, &error));
}

static const struct {
    int cards;
    const char *group, *question;
    double fair;
} chances[] = {
    {60, "lands=24", "2-4 of lands in 7", 0.774567},
    {60, "lands=24", "2-4 of lands in 7 and 4+ of lands in 11", 0.616723},
    {60, "lands=16", "0 of lands in 20", 0.000420111},
    {49, "agendas=9", "4+ of agendas in 10", 0.0699193},
    {40, "A=3", "1+ of A in 5 and 1+ of B in 5", 0.0979775},
    {60, "A=2", "2 of a in 8-13", 0.00847458},
    {40, NULL, "3+ of any in 13", 0.708499},
};

TEST_EACH(fair_chances_are_those_of_the_closed_forms, COUNT_OF(chances))
{
    Settings settings = settings_for("", chances[_i].cards, 1);
    if (chances[_i].group) {
        item(&settings, SPEC_GROUP, chances[_i].group);
        item(&settings, SPEC_GROUP, "B=3");
    } else {
        settings_use_list(&settings, even_deck(&arena, 10, 4));
    }
    item(&settings, SPEC_ASK, chances[_i].question);
    ck_assert_double_eq(settings.game->question->fair_trials, 0);
    ck_assert_double_eq_tol(settings.game->question->fair / chances[_i].fair, 1, 2e-6);
}

enum { SMALL = 7, NAMES = 4, ANY = 16 };

static const char small_deck[] = "aaabbcd";

typedef struct {
    int low, high, first, last;
    unsigned names; /* as bits, or ANY */
} PlainClause;

static bool plainly_holds(const PlainClause *clause, const char *deck)
{
    int held[NAMES + 1] = {0};
    for (int place = clause->first; place <= clause->last; place++) {
        held[deck[place - 1] - 'a']++;
        held[NAMES] += (int)(clause->names >> (deck[place - 1] - 'a') & 1);
    }
    bool holds = false;
    for (int i = clause->names == ANY ? 0 : NAMES; i < NAMES + (clause->names != ANY); i++)
        holds |= held[i] >= clause->low && held[i] <= clause->high;
    return holds;
}

static double enumerated(const PlainClause *clauses, int count, char *deck, int place)
{
    double chance = place == SMALL;
    for (int i = 0; place == SMALL && i < count; i++)
        chance *= plainly_holds(&clauses[i], deck);
    for (int other = place; other < SMALL; other++) {
        char next[SMALL];
        memcpy(next, deck, SMALL);
        next[place] = deck[other];
        next[other] = deck[place];
        chance += enumerated(clauses, count, next, place + 1) / (SMALL - place);
    }
    return chance;
}

static PlainClause random_clause(Rng *rng)
{
    PlainClause clause = {.low = rng_below(rng, 3),
                          .first = 1 + rng_below(rng, 4),
                          .names = 1 + (unsigned)rng_below(rng, ANY)};
    clause.high = clause.low + rng_below(rng, 4);
    clause.last = clause.first + rng_below(rng, SMALL + 1 - clause.first);
    return clause;
}

/* Of every eight questions, one shares neither places nor cards, and so is simulated. */
TEST_EACH(random_questions_agree_with_enumeration, 8)
{
    Rng rng;
    Error error;
    rng_seed(&rng, NULL, 1, (uint64_t)_i);
    DeckList *list = deck_list_create(&arena);
    for (int card = 0; card < SMALL; card++)
        ASSERT_OK(deck_list_add(list, label_of("%c", small_deck[card]).text, 1, &error));
    for (unsigned names = 1; names < ANY; names++)
        for (int name = 0; name < NAMES; name++)
            ck_assert(!(names >> name & 1) ||
                      deck_list_tag(list, name, label_of("g%u", names).text));
    for (int round = 0; round < (_i ? 40 : 4); round++) {
        PlainClause clauses[MAX_CLAUSES];
        const int count = 1 + rng_below(&rng, MAX_CLAUSES);
        GROWING(text);
        for (int i = 0; i < count; i++) {
            PlainClause *clause = &clauses[i];
            *clause = random_clause(&rng);
            if (_i % 2 == 1) {
                clause->first = clauses->first;
                clause->last = clauses->last;
            } else if (_i > 0) {
                clause->names = MIN(clauses->names, ANY - 1);
            }
            writer_add(&text, "%s%d-%d of %s in %d-%d", i ? " and " : "", clause->low, clause->high,
                       clause->names == ANY ? "any" : label_of("g%u", clause->names).text,
                       clause->first, clause->last);
        }
        Settings settings = settings_for("", SMALL, 1);
        settings_use_list(&settings, list);
        item(&settings, SPEC_ASK, text.text);
        const Question *question = settings.game->question;
        const double truth = enumerated(clauses, count, (char[]){"aaabbcd"}, 0);
        const double slack = _i ? 1e-12 : TEST_SIGMAS * sqrt(0.25 / 1e6);
        ck_assert_msg(fabs(question->fair - truth) < slack, "%s: %g, not %g", text.text,
                      question->fair, truth);
    }
}

static Result *run_lands(const char *sequence, const char *start)
{
    Settings settings = settings_for(sequence, 60, 200000);
    settings.hand = 7;
    settings.coverage = COVERS_MOVES | COVERS_HANDS;
    item(&settings, SPEC_GROUP, "lands=24");
    item(&settings, SPEC_START, start);
    item(&settings, SPEC_ASK, "2-4 of lands");
    return run_settings(&settings);
}

TEST(weaving_pays_and_the_question_raises_the_lower_bound)
{
    Result *result = run_lands("mash x3, cut", "woven lands");
    const QuestionTest answer = question_test_at(&result->tally, 0);
    ck_assert_double_eq_tol(answer.held / answer.trials, 0.845,
                            0.0005 + TEST_SIGMAS * sqrt(0.13 / 2e5));
    ck_assert_double_gt(result->findings.distances[GOAL_HAND].evidence.lower, 0.05);
    ck_assert(result->findings.bias_detected);
    result_free(result);
}

TEST(lands_on_top_have_their_exact_law_after_five_riffles)
{
    static const double law[] = {0.01806, 0.10755, 0.25489, 0.31140,
                                 0.21159, 0.07985, 0.01547, 0.00118};
    Result *result = run_lands("riffle x5", "top lands");
    const HandOdds odds = hand_odds_of_group(&result->tally, 0);
    for (int k = 0; k < COUNT_OF(law); k++)
        ck_assert_double_eq_tol(odds.counts[k] / odds.trials, law[k],
                                TEST_SIGMAS * sqrt(law[k] / odds.trials));
    result_free(result);
}

/* Asking the same thing three times gives three times the p (Bonferroni). */
TEST(more_questions_and_groups_need_more_evidence)
{
    double questions[2];
    double hands[2];
    for (int run = 0; run < 2; run++) {
        Settings settings = settings_for("riffle x4", 20, 5000);
        DeckList *list = deck_list_create(&arena);
        ck_assert(deck_list_add(list, "Land", 8, &(Error){""}) &&
                  deck_list_add(list, "Spell", 12, &(Error){""}));
        for (int i = 0; i < 1 + 2 * run; i++) {
            ck_assert(deck_list_tag(list, 0, label_of("g%d", i).text));
            ck_assert(game_spec_add(&settings.game_spec, SPEC_ASK, label_of("3+ of g%d", i).text,
                                    &arena, &(Error){""}));
        }
        settings_use_list(&settings, list);
        ck_assert(settings_settle(&settings, &arena, NULL, &(Error){""}));
        Result *result = run_settings(&settings);
        questions[run] = result->findings.tests[BIAS_QUESTIONS].log_p;
        hands[run] = result->findings.tests[BIAS_HANDS].log_p;
        result_free(result);
    }
    ck_assert_double_eq_tol(questions[1] - questions[0], log(3), 1e-9);
    ck_assert_double_eq_tol(hands[1] - hands[0], log(5 / 3.0), 1e-9); /* with the two names */
}

/* The true chance is 1/42. A trillion fair trials would expose the simulation's own error. */
TEST(a_simulated_fair_chance_is_not_taken_as_exact)
{
    Settings settings = settings_for("", 7, 1);
    item(&settings, SPEC_GROUP, "a=1");
    item(&settings, SPEC_GROUP, "b=1");
    item(&settings, SPEC_ASK, "1 of a in 1-1 and 1 of b in 2-2");
    ck_assert_double_gt(settings.game->question->fair_trials, 0);
    Tally tally;
    Witnesses witnesses = {0};
    ck_assert(tally_init(&tally, settings_shape(&settings), &(Error){""}));
    tally.trials = MAX_TRIALS;
    *tally_part(&tally, PART_QUESTIONS) = MAX_TRIALS / 42;
    questions_witness(&witnesses, &tally, false);
    ck_assert_double_gt(question_test_at(&tally, 0).log_p, -1);
    ck_assert_double_lt(witnesses.best.distance, 1e-9);
    *tally_part(&tally, PART_QUESTIONS) = MAX_TRIALS / 38;
    ck_assert_double_lt(question_test_at(&tally, 0).log_p, TEST_LOG_P);
    tally_release(&tally);
}
