/* How often an audit is wrong, over many seeds and random sequences. Set AUDIT_ROUNDS to 100 for
 * the long studies. */
#include "run/experiment.h"
#include "tests/support/audits.h"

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
