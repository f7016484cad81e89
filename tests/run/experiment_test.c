#include <stdlib.h>

#include "base/memory.h"
#include "run/advice/mixing.h"
#include "run/audit/audit.h"
#include "run/trace.h"
#include "tests/support/trials.h"

static bool same_counts(const Tally *a, const Tally *b)
{
    return a->trials == b->trials &&
           memcmp(a->cells, b->cells, sizeof *a->cells * a->layout.start[PART_COUNT]) == 0;
}

static void cancel_now(void *flag, double share)
{
    (void)share;
    *(atomic_bool *)flag = true;
}

TEST_EACH(threads_steps_and_cancellations_change_no_count, 4)
{
    Error error;
    Settings settings = settings_for("mash x2, pile, cut, shelf, overhand", 23, 50021);
    settings.tolerance = 0.9; /* so that the probes soon settle it */
    settings.threads = 1;
    Result *plain = run_settings(&settings);

    settings.threads = ((int[]){1, 2, 3, 16})[_i];
    Experiment *experiment = experiment_create(&settings, &error);
    atomic_bool cancel;
    const Progress progress = {.cancel = &cancel, .report = cancel_now, .context = &cancel};
    for (uint64_t target = 1; experiment_trials(experiment) < settings.trials;) {
        cancel = false;
        if (experiment_advance(experiment, target, &progress))
            target = MIN(7 * target, settings.trials);
        else
            experiment_advance(experiment, target, &(Progress){0});
    }
    experiment_finish_pairs(experiment, &(Progress){0});
    Result *broken_up = experiment_result(experiment, &error);
    ck_assert(same_counts(&plain->tally, &broken_up->tally) && !broken_up->partial);
    result_free(plain);
    result_free(broken_up);
    experiment_free(experiment);
}

TEST_EACH(a_stage_has_the_counts_of_an_ordinary_run, 3)
{
    static const char *const sequences[] = {"mash x2, overhand, cut",
                                            "faro, pile, riffle, cut(7), faro, mash, pile",
                                            "cut(3), halves(mash, faro), monge, riffle"};
    Error error;
    const Settings whole = settings_for(sequences[_i], 20, 1001);
    const int count = sequence_moves(&whole.sequence);
    Settings *stages = memory_new((size_t)count, sizeof *stages);
    for (int i = 0; i < count; i++) {
        stages[i] = whole;
        ck_assert(sequence_take(&whole.sequence, i + 1, &stages[i].sequence));
    }
    Experiment *experiment = experiment_create_stages(stages, count, &error);
    ck_assert(experiment_finish(experiment, &(Progress){0}));
    for (int i = 0; i < count; i++) {
        Summary staged;
        Result *alone = run_settings(&stages[i]);
        experiment_summarise_stage(experiment, i, &staged);
        for (Goal goal = 0; goal < GOAL_COUNT; goal++)
            ck_assert_double_eq(staged.distances[goal].signal,
                                alone->findings.distances[goal].signal);
        result_free(alone);
    }
    experiment_free(experiment);
    free(stages);
}

/* Only the largest deck could overflow a cell this soon, and would take minutes over it. So a
 * counter asserts that it is never given more than that deck allows, and this goes twice as far. */
TEST(counters_are_emptied_on_the_way)
{
    Settings settings = settings_for("", 2, 10000000);
    settings.threads = 1;
    Result *result = run_settings(&settings);
    ck_assert_double_eq(tally_position(&result->tally, 1, 1), 1e7);
    result_free(result);
}

TEST(an_operation_on_a_packet_leaves_the_rest_alone)
{
    uint16_t order[300];
    Batch batch = batch_of(COUNT_OF(order), shuffle_kernels(cpu_level()));
    rng_seed(&batch.rng, &batch.lanes, 1, 0);
    order_reset(order, COUNT_OF(order));
    batch_fill(&batch, order);
    operation_apply(&(Operation){.move = &move_fisher_yates, .args.cards = 40, .first = 250},
                    &batch);
    batch_get(&batch, BATCH_DECKS - 1, order);
    int moved = 0;
    for (int place = 0; place < COUNT_OF(order); place++) {
        const bool inside = place >= 250 && place < 290;
        ck_assert(inside ? order[place] >= 250 && order[place] < 290 : order[place] == place);
        moved += order[place] != place;
    }
    ck_assert_int_gt(moved, 30);
    batch_release(&batch);
}

static void keep_deck(const uint16_t *order, int cards, void *copy)
{
    memcpy(copy, order, sizeof *order * (size_t)cards);
}

TEST(the_traced_deck_is_the_first_trial)
{
    uint16_t first[MAX_CARDS];
    const Settings settings = settings_for("faro, riffle x2, overhand(1), pile, mash, cut", 40, 1);
    Trace *trace = trace_create(&settings, &(Progress){0});
    each_deck(&settings, keep_deck, first);
    ck_assert_int_eq(trace->moves, 7);
    ck_assert_mem_eq(trace->deck[7], first, 40 * sizeof *first);
    free(trace);
}

TEST(an_audit_of_few_orders_passes_under_neither_goal)
{
    Error error;
    Settings settings = settings_for("draw", 40, 100000);
    Audit *audit = audit_for(&settings);
    each_deck(&settings, add_to_audit, audit);
    Result *once = audit_result(audit, false, &(Progress){0}, &error);
    settings.trials = 1000;
    each_deck(&settings, add_to_audit, audit);
    Result *again = audit_result(audit, false, &(Progress){0}, &error);
    ck_assert_double_eq(again->findings.repeats.repeated, 1000);
    for (Goal goal = 0; goal < GOAL_COUNT; goal++) {
        ck_assert_int_eq(once->findings.distances[goal].verdict, VERDICT_PASSES);
        ck_assert_int_eq(again->findings.distances[goal].verdict, VERDICT_UNDECIDED);
    }
    result_free(once);
    result_free(again);
    audit_free(audit);
}

static void expect_a_small_step(void *last, double share)
{
    ck_assert_double_ge(share, *(double *)last);
    ck_assert_double_lt(share, *(double *)last + 0.1);
    *(double *)last = share;
}

TEST(an_audit_reports_its_progress_through_the_bet_on_pairs)
{
    const Settings settings = settings_for("draw", 20, 20000);
    Audit *audit = audit_for(&settings);
    each_deck(&settings, add_to_audit, audit);
    double last = 0;
    const Progress progress = {.report = expect_a_small_step, .context = &last};
    result_free(audit_result(audit, false, &progress, &(Error){""}));
    ck_assert_double_eq_tol(last, 1, 1e-9);
    audit_free(audit);
}

static Curve *whole_curve(const char *sequence, uint64_t trials)
{
    Error error;
    const Settings settings = settings_for(sequence, 40, trials);
    Curve *curve = curve_create(&settings);
    while (!curve->done)
        ASSERT_OK(curve_refine(curve, &(Progress){0}, &error));
    return curve;
}

TEST(each_point_of_a_curve_is_an_ordinary_run)
{
    test_skip_if_sanitized();
    Curve *curve = whole_curve("(mash x2, cut) x2", 50000);
    ck_assert_int_eq(curve->steps, 6);
    for (int point = 0; point < curve->steps; point++) {
        Result *result = run_sequence(curve->points[point].sequence.text, 40, 50000);
        ck_assert_int_eq(curve->points[point].moves, point + 1);
        ck_assert_double_eq(curve->points[point].distances[GOAL_ORDER].signal,
                            result_distance(result)->signal);
        result_free(result);
    }
    free(curve);
}

TEST(a_curve_goes_on_until_it_is_enough)
{
    Curve *curve = whole_curve("riffle x3", 1000);
    ck_assert_str_eq(curve_enough(curve)->sequence.text, "riffle x10");
    free(curve);
    curve = whole_curve("cut x100", 1000);
    ck_assert(curve->steps == 32 && curve->points[31].moves == 100 && !curve_enough(curve));
    free(curve);
}
