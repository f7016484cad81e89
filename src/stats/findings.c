#include "stats/findings.h"

#include "stats/fair/tails.h"

StatisticId findings_surest_statistic(const Findings *findings)
{
    StatisticId surest = STATISTIC_COUNT;
    double least = DETECTION_LOG_P;
    for (StatisticId id = 0; id < STATISTIC_COUNT; id++) {
        if (findings->statistics[id].log_p < least) {
            least = findings->statistics[id].log_p;
            surest = id;
        }
    }
    return surest;
}

/* Counts one more test, and keeps its label if its p is the least so far. */
static void note_p(Findings *findings, const char *label, double log_p)
{
    if (!isnan(log_p) && (findings->tested++ == 0 || log_p < findings->least_log_p)) {
        findings->least_log_p = log_p;
        findings->least_label = label;
    }
}

void findings_add_test(Findings *findings, BiasTestId id, ChiSquare test)
{
    findings->tests[id] = test;
    findings->bias_detected |= test.log_p < DETECTION_LOG_P;
    note_p(findings, bias_test_at(id)->label, test.log_p);
}

/* The p of the inversions is a bound, some ten times too large. Their law is smooth enough for the
 * tail itself to follow from it, by the signed root of the likelihood ratio. */
static double likeliest_log_p(StatisticId id, double bound)
{
    return id == STATISTIC_INVERSIONS && bound < 0 ? tail_normal(sqrt(2 * (M_LN2 - bound))) : bound;
}

void findings_compute(Findings *findings, const FindingsInput *input)
{
    const Tally *tally = input->tally;
    *findings = (Findings){.bounds = input->bounds,
                           .repeats = input->repeats,
                           .pearson = tally->shape.observed.unseen || tally->shape.observed.by_name
                                          ? NAN
                                          : chi_square_pearson(tally)};
    findings->effect = chi_square_effect(findings->pearson, tally);
    for (BiasTestId id = 0; id < BIAS_TEST_COUNT; id++)
        findings_add_test(findings, id, bias_test_run(id, input));
    for (StatisticId id = 0; id < STATISTIC_COUNT; id++) {
        findings->statistics[id] = histogram_of(tally, id);
        note_p(findings, statistic_at(id)->label,
               likeliest_log_p(id, findings->statistics[id].log_p));
    }

    const StatisticId surest = findings_surest_statistic(findings);
    distances_of(findings->distances, input,
                 surest == STATISTIC_COUNT ? 0 : findings->statistics[surest].z);
    findings->bias_detected |= surest != STATISTIC_COUNT ||
                               findings->distances[GOAL_ORDER].detected ||
                               findings->distances[GOAL_HAND].detected;
}
