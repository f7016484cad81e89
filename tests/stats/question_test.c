/* Fair chances against closed forms and enumeration, and the runs that count them. */
#include <math.h>

#include "stats/bias/hand.h"
#include "stats/bias/question_test.h"
#include "stats/fair/question_chance.h"
#include "tests/support/counting.h"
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
    {60, "lands=24", "5+ of lands in a row", 0.270817},
    {60, "lands=24", "7+ of not lands in a row", 0.476306},
    {60, "lands=24", "4+ of lands in a row in 15", 0.171627},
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
    ck_assert_double_eq_tol(settings.game->question->fair / chances[_i].fair, 1,
                            3e-6); /* of six decimals */
}

static const Question *ask_of_list(const char *const *names, const int *copies, const char *text)
{
    Error error;
    Settings settings = settings_for("", 2, 1);
    DeckList *list = deck_list_create(&arena);
    for (; *names; names++)
        ASSERT_OK(deck_list_add(list, *names, *copies++, &error));
    settings_use_list(&settings, list);
    item(&settings, SPEC_ASK, text);
    ck_assert_double_eq(settings.game->question->fair_trials, 0);
    return settings.game->question;
}

TEST(alternatives_and_conditions_have_their_exact_chances)
{
    const char *const names[] = {"A", "B", "C", "D", "rest", NULL};
    const char *either = "1+ of A in 7 and 1+ of B in 7 or 1+ of C in 7 and 1+ of D in 7";
    const char *given = "2 of A in 8-13 given 1+ of B in 7";
    ck_assert_double_eq_tol(ask_of_list(names, (int[]){4, 4, 4, 4, 44}, either)->fair, 0.277738,
                            1e-6);
    ck_assert_double_eq_tol(ask_of_list(names, (int[]){2, 8, 4, 4, 42}, given)->fair, 0.00866,
                            5e-6);
}

static const char *const wordy_names[] = {"Not of This World", "Ducks in a Row", "Fight or Flight",
                                          "One or 2 of Us", "Nothing given 1 of Two"};

TEST_EACH(a_name_may_hold_the_words_of_a_question, COUNT_OF(wordy_names))
{
    const char *name = wordy_names[_i];
    const char *const names[] = {name, "rest", NULL};
    const int copies[] = {2, 8};
    const Label plain = label_of("1 of %s in 1 or 1 of %s in 2-2", name, name);
    ck_assert_double_eq_tol(ask_of_list(names, copies, plain.text)->fair, 17.0 / 45, 1e-12);
    const Label row = label_of("2+ of %s in a row", name);
    ck_assert_double_eq_tol(ask_of_list(names, copies, row.text)->fair, 0.2, 1e-12);
    const Label drought = label_of("8+ of not %s in a row", name);
    ck_assert_double_eq_tol(ask_of_list(names, copies, drought.text)->fair, 3.0 / 45, 1e-12);
}

enum { SMALL = 7, NAMES = 4, ANY = 16 };

static const char small_deck[] = "aaabbcd";

typedef struct {
    int low, high, first, last;
    unsigned names; /* as bits, or ANY */
    bool negated, row;
    char join; /* the first letter of the word before it */
} PlainClause;

static bool holds_for_names(const PlainClause *clause, unsigned names, const char *deck)
{
    char marks[SMALL + 1] = "";
    int held = 0;
    for (int place = clause->first; place <= clause->last; place++) {
        const bool counts = (names >> (deck[place - 1] - 'a') & 1) != clause->negated;
        marks[place - clause->first] = counts ? 'x' : '.';
        held += counts;
    }
    return clause->row ? strstr(marks, &"xxxxxxx"[SMALL - clause->low]) != NULL
                       : held >= clause->low && held <= clause->high;
}

/* The question is split at its loosest word, and the halves are answered alone. */
static bool plainly_holds(const PlainClause *clauses, int count, const char *deck)
{
    for (int i = 1; i < count; i++)
        if (clauses[i].join == 'o')
            return plainly_holds(clauses, i, deck) || plainly_holds(clauses + i, count - i, deck);
    if (count != 1)
        return count == 0 ||
               (plainly_holds(clauses, 1, deck) && plainly_holds(clauses + 1, count - 1, deck));
    bool holds = false;
    for (int name = 0; name < NAMES; name++)
        holds |=
            holds_for_names(clauses, clauses->names == ANY ? 1U << name : clauses->names, deck);
    return holds;
}

typedef struct {
    PlainClause clauses[MAX_CLAUSES];
    int count, asked; /* the clauses after the first `asked` are its condition */
    double kept, held;
} PlainQuestion;

static void enumerate(PlainQuestion *plain, const char *deck, int place)
{
    if (place == SMALL &&
        plainly_holds(plain->clauses + plain->asked, plain->count - plain->asked, deck)) {
        plain->kept++;
        plain->held += plainly_holds(plain->clauses, plain->asked, deck);
    }
    for (int other = place; other < SMALL; other++) {
        char next[SMALL];
        memcpy(next, deck, SMALL);
        next[place] = deck[other];
        next[other] = deck[place];
        if (!memchr(deck + place, deck[other], (size_t)(other - place)))
            enumerate(plain, next, place + 1);
    }
}

/* The kinds of question, by how their chance is found. */
enum { SIMULATED, SAME_PLACES, ANY_PLACES, KINDS };

static PlainQuestion random_question(Rng *rng, int kind)
{
    PlainQuestion plain = {.count = 1 + rng_below(rng, MAX_CLAUSES)};
    plain.asked = rng_below(rng, 2) ? plain.count : 1 + rng_below(rng, plain.count);
    for (int i = 0; i < plain.count; i++) {
        PlainClause *clause = &plain.clauses[i];
        clause->join = i == plain.asked ? 'g' : rng_below(rng, 2) ? 'o' : 'a';
        clause->low = rng_below(rng, 4);
        clause->high = clause->low + rng_below(rng, 4);
        clause->first = 1 + rng_below(rng, 4);
        clause->last = clause->first + rng_below(rng, SMALL + 1 - clause->first);
        clause->names = 1 + (unsigned)rng_below(rng, kind == ANY_PLACES ? ANY - 1 : ANY);
        clause->names = kind == SIMULATED && i == 0 ? ANY : clause->names;
        clause->negated = clause->names != ANY && rng_below(rng, 3) == 0;
        clause->row = kind != SAME_PLACES && rng_below(rng, 2);
        if (kind == SAME_PLACES) {
            clause->first = plain.clauses->first;
            clause->last = plain.clauses->last;
        }
    }
    return plain;
}

static void print_question(Writer *text, const PlainQuestion *plain)
{
    for (const PlainClause *at = plain->clauses; at < plain->clauses + plain->count; at++) {
        if (at > plain->clauses)
            writer_add(text, at->join == 'a' ? " and " : at->join == 'o' ? " or " : " given ");
        writer_add(text, "%d%s of %s%s%s in %d-%d", at->low,
                   at->row ? "+" : label_of("-%d", at->high).text, at->negated ? "not " : "",
                   at->names == ANY ? "any" : label_of("g%u", at->names).text,
                   at->row ? " in a row" : "", at->first, at->last);
    }
}

/* It has a group for every set of its names. */
static const DeckList *small_list(void)
{
    Error error;
    DeckList *list = deck_list_create(&arena);
    for (int card = 0; card < SMALL; card++)
        ASSERT_OK(deck_list_add(list, label_of("%c", small_deck[card]).text, 1, &error));
    for (unsigned names = 1; names < ANY; names++)
        for (int name = 0; name < NAMES; name++)
            ck_assert(!(names >> name & 1) ||
                      deck_list_tag(list, name, label_of("g%u", names).text));
    return list;
}

TEST_EACH(random_questions_agree_with_enumeration, KINDS)
{
    Rng rng;
    Error error;
    rng_seed(&rng, NULL, 1, (uint64_t)_i);
    Settings settings = settings_for("", SMALL, 1);
    settings_use_list(&settings, small_list());
    for (int round = 0; round < (_i == SIMULATED ? 6 : 200); round++) {
        PlainQuestion plain = random_question(&rng, _i);
        GROWING(text);
        print_question(&text, &plain);
        enumerate(&plain, small_deck, 0);
        settings.game_spec =
            (GameSpec){1, {{SPEC_ASK, arena_keep(&arena, memory_text(text.text))}}};
        ck_assert_msg(settings_settle(&settings, &arena, NULL, &error) == (plain.kept > 0), "%s",
                      text.text);
        if (plain.kept == 0)
            continue;
        const Question *question = settings.game->question;
        const double trials = question->fair_trials;
        const double slack = trials > 0 ? TEST_SIGMAS * sqrt(0.25 / trials) : 1e-12;
        ck_assert_msg(fabs(question->fair - plain.held / plain.kept) < slack, "%s: %g, not %g",
                      text.text, question->fair, plain.held / plain.kept);
        ck_assert_double_eq_tol(question->fair_given, plain.kept / 420, slack);
        ck_assert_msg(trials == 0 || _i == SIMULATED, "%s was simulated", text.text);
    }
}

TEST(the_mean_longest_run_is_that_of_enumeration)
{
    enum { CARDS = 12 };
    double sums[CARDS + 1] = {0};
    double decks[CARDS + 1] = {0};
    for (unsigned deck = 0; deck < 1U << CARDS; deck++) {
        decks[__builtin_popcount(deck)]++;
        for (unsigned rest = deck; rest; rest &= rest << 1)
            sums[__builtin_popcount(deck)]++;
    }
    for (int members = 0; members <= CARDS; members++)
        ck_assert_double_eq_tol(longest_run_mean(members, CARDS), sums[members] / decks[members],
                                1e-9);
    /* One other card parts 999 into two runs, of which the longer is 500 to 999 long. */
    ck_assert_double_eq_tol(longest_run_mean(999, 1000), 749.5, 1e-6);
}

/* A cut leaves four lands of ten together 7 times in 10, and else parts them 1-3, 2-2 or 3-1. Here
 * they are the ninth group, which is counted apart from the first eight. */
TEST(runs_droughts_and_conditions_are_counted)
{
    Settings settings = settings_for("cut", 10, 100000);
    settings_use_list(&settings, even_deck(&arena, 5, 2));
    const DeckList *list = settings.list;
    for (int group = 0; group < 9; group++)
        item(&settings, SPEC_GROUP,
             label_of("g%d=%s + %s", group, list->name[0], list->name[group == 8]).text);
    item(&settings, SPEC_ASK, "4+ of g8 in a row given 1 of g8 in 1");
    Result *result = run_settings(&settings);
    const double slack = TEST_SIGMAS * sqrt(1 / 1e5);
    ck_assert_double_eq_tol(group_longest(&result->tally, 8, STREAK_RUN).found, 3.6, slack);
    ck_assert_double_eq_tol(group_longest(&result->tally, 8, STREAK_DROUGHT).found, 5.1, 2 * slack);
    const QuestionTest test = question_test_at(&result->tally, 0);
    ck_assert_double_eq_tol(test.trials / 1e5, 0.4, slack);
    ck_assert_double_eq_tol(test.held / test.trials, 0.25, slack);
    Witnesses witnesses = {0};
    questions_witness(&witnesses, &result->tally, false);
    /* Fair: 1 in 84, with the first land on top. */
    ck_assert_double_eq_tol(witnesses.best.distance, 0.4 * (0.25 - 1.0 / 84), slack);
    result_free(result);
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
    Result *result = run_lands("mash(0.7) x3, cut", "woven lands");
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
    settings_use_list(&settings, small_list());
    item(&settings, SPEC_ASK, "1 of c in 1-1 and 1 of d in 2-2 and 1 of any in 3-3");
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

TEST(a_question_that_is_far_off_is_the_witness)
{
    Settings settings = settings_for("draw", 7, 1000);
    settings_use_list(&settings, small_list());
    item(&settings, SPEC_ASK, "1 of c in 1-1");
    Tally tally = tally_of(&settings);
    *tally_part(&tally, PART_QUESTIONS) = 1000;
    const Witness best = counted_of(&(FindingsInput){.tally = &tally}, GOAL_ORDER).witnesses.best;
    ck_assert_int_eq(best.kind, WITNESS_QUESTION);
    ck_assert_double_eq_tol(best.distance, 6.0 / 7, 1e-9);
    tally_release(&tally);
}
