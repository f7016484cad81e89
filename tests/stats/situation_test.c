/* Verdicts with known and alike cards, against the law of the pattern that the player sees. That
 * law is found by enumeration, with no prelude. SITUATION_ROUNDS asks for more cases. */
#include <stdlib.h>

#include "base/memory.h"
#include "run/experiment.h"
#include "tests/support/exact.h"
#include "tests/support/textbook.h"
#include "tests/support/trials.h"

static Arena arena;

/* A card for each letter of `names`, of which 'L' is the group lands. */
static Settings situated(const char *names, const char *known, const char *alike,
                         const char *sequence, uint64_t trials)
{
    Error error;
    Settings settings = settings_for(sequence, (int)strlen(names), trials);
    GameSpec *spec = &settings.game_spec;
    DeckList *list = deck_list_create(&arena);
    for (const char *name = names; *name; name++)
        ASSERT_OK(deck_list_add(list, label_of("card %d", *name).text, 1, &error));
    settings_use_list(&settings, list);
    if (strchr(names, 'L'))
        ASSERT_OK(game_spec_add(spec, SPEC_GROUP, "lands=card 76", &arena, &error));
    ASSERT_OK(!known || game_spec_add(spec, SPEC_KNOWN, known, &arena, &error));
    ASSERT_OK(!alike || game_spec_add(spec, SPEC_ALIKE, alike, &arena, &error));
    ASSERT_OK(settings_settle(&settings, &arena, NULL, &error));
    return settings;
}

#define X4(text) text text text text
#define X10(text) X4(text) X4(text) text text
#define LANDS X4("LLLLLL")
#define F "aaaabbbbccccddddeeeeffffgggghhhhiiii" LANDS

/* The truths are from the law of the whole pattern, from likelihood ratios, or from the best bet.
 * The estimates are those of an independent program. */
static const struct {
    const char *names, *known, *alike, *sequence;
    double estimate, truth;
} references[] = {
    {"aaaabbccdd", NULL, "names", "riffle x5", 0.0422, 0.04199},
    {"aaaaaaaabbbbbbbbbbbb", NULL, "names", "mash(0.7) x5", 0.0431, 0.04331},
    {"abcabcabcabc", NULL, "names", "mash(0.7) x7", 0.0264, 0.02481},
    {"LLLLsLLLssssssssssss", "top 5", "names", "mash(0.7) x5", 0.0243, 0.02421},
    {X10("abcd"), "top 3", NULL, "mash(0.7) x7", 0.0331, 0.03327},
    {X4("abcdefghijklm"), "bottom 1", NULL, "riffle x7", 0.05167, 0.05167},
    {X4("rrrrrr") "rr" X4("bbbbbb") "bb", NULL, "names", "riffle x5", 0.053, 0.052},
    {X4("aaaa") "bbbcccdddeeeeffffggghhii", NULL, "names", "riffle x7", 0.043, 0.043},
    {F, "top 7", NULL, "riffle x9", 0.036, 0.036},
    {F, "top 7", NULL, "mash(0.7) x7", 0.069, 0.069},
    {F, NULL, "names", "mash(0.7) x8", 0.036, 0.034},
    {F, NULL, "lands", "mash(0.7) x6", 0.033, 0.030},
};

TEST_EACH(estimates_in_a_situation_are_those_of_the_references, COUNT_OF(references))
{
    test_skip_if_sanitized();
    const bool one_card = references[_i].known && text_ends_with(references[_i].known, " 1");
    const Settings settings =
        situated(references[_i].names, references[_i].known, references[_i].alike,
                 references[_i].sequence, one_card ? 500000 : 5000);
    Result *result = run_settings(&settings);
    const Evidence *evidence = &result->findings.distances[GOAL_ORDER].evidence;
    /* The rounds of pairs stop at 4% of the chi-square distance, which is 2% of this. */
    ck_assert_double_eq_tol(evidence->estimate.value / references[_i].estimate, 1,
                            TEST_SIGMAS * 0.02);
    ck_assert_double_le(evidence->lower, references[_i].truth);
    ck_assert_double_ge(evidence->estimate.high, references[_i].truth);
    result_free(result);
}

TEST(two_known_cards_are_not_failed_on_the_estimate_alone)
{
    test_skip_if_sanitized();
    const Settings settings = situated(F, "bottom 2", NULL, "mash(0.9) x7", 20000);
    Result *result = run_settings(&settings);
    ck_assert_int_ne(result_distance(result)->verdict, VERDICT_UNFAIR); /* it is exactly 0.0418 */
    result_free(result);
}

TEST(the_stages_of_a_curve_count_what_their_own_runs_would)
{
    static const char *const sequences[] = {"pile(2)", "pile(2), monge", "pile(2), monge, riffle",
                                            "pile(2), monge, riffle, monge, cut"};
    Error error;
    Settings stages[COUNT_OF(sequences)];
    for (int i = 0; i < COUNT_OF(stages); i++)
        stages[i] = situated("aaLLbbbLL", "top 4", "names", sequences[i], 2000);
    Experiment *curve = experiment_create_stages(stages, COUNT_OF(stages), &error);
    ck_assert(experiment_finish(curve, &(Progress){0}));
    for (int i = 0; i < COUNT_OF(stages); i++) {
        Summary stage;
        Result *alone = run_settings(&stages[i]);
        experiment_summarise_stage(curve, i, &stage);
        ck_assert_double_eq(stage.distances[GOAL_ORDER].signal,
                            alone->findings.distances[GOAL_ORDER].signal);
        result_free(alone);
    }
    experiment_free(curve);
}

/* A pattern has two bits for each place, which say which of up to four kinds of card lies there. */
enum { CARDS = 8, ORDERS = 40320, PATTERNS = 1 << 2 * CARDS, HAND = 3 };

typedef struct {
    double chance[PATTERNS];
} PatternLaw;

static int kind_at(int pattern, int place)
{
    return pattern >> 2 * place & 3;
}

/* How many of each kind lie in the top places, as one number. */
static int kinds_in(int pattern, int places)
{
    int kinds = 0;
    for (int place = 0; place < places; place++)
        kinds += 1 << 4 * kind_at(pattern, place);
    return kinds;
}

/* Even over the patterns of the same cards as `start` that agree with it in the `known` bits. */
static PatternLaw *law_given(int start, int known)
{
    PatternLaw *law = NEW(PatternLaw);
    double count = 0;
    for (int pattern = 0; pattern < PATTERNS; pattern++)
        count += law->chance[pattern] =
            !((pattern ^ start) & known) && kinds_in(pattern, CARDS) == kinds_in(start, CARDS);
    for (int pattern = 0; pattern < PATTERNS; pattern++)
        law->chance[pattern] /= count;
    return law;
}

static void apply_step(PatternLaw *law, const Step *step)
{
    double *of_order = memory_new(ORDERS, sizeof *of_order);
    PatternLaw *before = NEW_COPY(law);
    int *possible = memory_new(PATTERNS, sizeof *possible);
    int count = 0;
    uint16_t order[CARDS];
    Branches branches = {0};
    do {
        textbook_step(step, CARDS, &branches, order);
        of_order[order_rank(order, CARDS)] += branches.chance;
    } while (branches_next(&branches));
    for (int pattern = 0; pattern < PATTERNS; pattern++)
        if (law->chance[pattern] > 0)
            possible[count++] = pattern;
    memset(law, 0, sizeof *law);
    for (int rank = 0; rank < ORDERS; rank++) {
        if (of_order[rank] == 0)
            continue;
        order_of_rank(rank, CARDS, order);
        for (int i = 0; i < count; i++) {
            int moved = 0;
            for (int place = 0; place < CARDS; place++)
                moved |= kind_at(possible[i], order[place]) << 2 * place;
            law->chance[moved] += before->chance[possible[i]] * of_order[rank];
        }
    }
    free(of_order);
    free(before);
    free(possible);
}

static double distance_between(const PatternLaw *law, const PatternLaw *fair, Goal goal)
{
    PatternLaw *excess = NEW(PatternLaw);
    double distance = 0;
    for (int pattern = 0; pattern < PATTERNS; pattern++)
        excess->chance[goal == GOAL_HAND ? kinds_in(pattern, HAND) : pattern] +=
            law->chance[pattern] - fair->chance[pattern];
    for (int bin = 0; bin < PATTERNS; bin++)
        distance += fmax(excess->chance[bin], 0);
    free(excess);
    return distance;
}

typedef struct {
    char names[CARDS + 1];
    Label known;
    const char *alike;
    int start, known_bits; /* as a pattern */
} RandomSituation;

/* Without `alike`, each known card is a kind, and the mixed ones are the fourth. */
static RandomSituation random_situation(Rng *rng)
{
    const int concern = rng_below(rng, 3);
    const int known = concern ? rng_below(rng, CARDS - 2) : 1 + rng_below(rng, 3);
    const int first = rng_below(rng, 2) ? 0 : CARDS - known;
    RandomSituation made = {.known = label_of(first ? "bottom %d" : "top %d", known),
                            .alike = (const char *[]){NULL, "names", "lands"}[concern]};
    const int land = rng_below(rng, CARDS);
    for (int place = 0; place < CARDS; place++) {
        const int name = place == land ? 0 : rng_below(rng, 4);
        const bool seen = known == 0 || (place >= first && place < first + known);
        const int kind = concern == 1 ? name : concern == 2 ? name > 0 : seen ? place - first : 3;
        made.names[place] = "Labc"[name];
        made.start |= (int)((unsigned)kind << 2 * place);
        made.known_bits |= 3 * seen << 2 * place;
    }
    made.known = known ? made.known : label_of("top %d", CARDS);
    return made;
}

/* Repeats a random routine until it is near the tolerance. Returns the truth for each goal. */
static void shuffle_to_the_brink(Rng *rng, const RandomSituation *situation, Writer *sequence,
                                 double truth[GOAL_COUNT])
{
    static const char *const routines[] = {"riffle",          "mash(0.7)",     "mash(0.4)",
                                           "mash(0.9)",       "riffle, cut",   "overhand",
                                           "pile(3), riffle", "top-to-random", "monge, hindu"};
    const char *routine = routines[rng_below(rng, COUNT_OF(routines))];
    const Sequence steps = settings_for(routine, CARDS, 1).sequence;
    const double brink = 0.03 + rng_below(rng, 60) / 1000.0;
    PatternLaw *fair = law_given(situation->start, 0);
    PatternLaw *law = law_given(situation->start, situation->known_bits);
    int repeats = 0;
    do {
        for (int i = 0; i < steps.length; i++)
            apply_step(law, &steps.steps[i]);
    } while (++repeats < 30 && distance_between(law, fair, GOAL_ORDER) > brink);
    writer_add(sequence, "(%s) x%d", routine, repeats);
    for (Goal goal = 0; goal < GOAL_COUNT; goal++)
        truth[goal] = distance_between(law, fair, goal);
    free(fair);
    free(law);
}

TEST(no_verdict_in_a_random_situation_contradicts_enumeration)
{
    test_skip_if_sanitized();
    const char *asked = getenv("SITUATION_ROUNDS");
    const int rounds = asked ? (int)strtol(asked, NULL, 10) : 12;
    int decided = 0;
    for (int round = 0; round < rounds; round++) {
        Rng rng;
        double truth[GOAL_COUNT];
        GROWING(sequence);
        rng_seed(&rng, NULL, 1, (uint64_t)round);
        const RandomSituation made = random_situation(&rng);
        shuffle_to_the_brink(&rng, &made, &sequence, truth);
        Settings settings =
            situated(made.names, made.known.text, made.alike, sequence.text, 150000);
        settings.hand = HAND;
        Result *result = run_settings(&settings);
        for (Goal goal = 0; goal < GOAL_COUNT; goal++) {
            const Distance *distance = &result->findings.distances[goal];
            const bool wrong = truth[goal] > settings.tolerance
                                   ? verdict_is_mixed(distance->verdict)
                                   : distance->verdict == VERDICT_UNFAIR;
            ck_assert_msg(!wrong && distance->evidence.lower <= truth[goal] + 1e-9 &&
                              distance->evidence.upper >= truth[goal] - 1e-9,
                          "%s, %s, alike %s, %s: the %s is %s, but truly %g", made.names,
                          made.known.text, made.alike ? made.alike : "none", sequence.text,
                          goal_key(goal), verdict_key(distance->verdict), truth[goal]);
        }
        decided += result_distance(result)->verdict != VERDICT_UNDECIDED;
        result_free(result);
    }
    ck_assert_int_gt(decided, rounds / 2);
}
