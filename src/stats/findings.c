#include "stats/findings.h"

#include "stats/fair/tails.h"

static const BiasTest *const tests[] = {&test_positions, &test_neighbours, &test_parity,
                                        &test_repeats,   &test_hands,      &test_questions};
_Static_assert(COUNT_OF(tests) <= MAX_BIAS_TESTS, "raise MAX_BIAS_TESTS");

const BiasTest *bias_test_at(int index)
{
    return index < COUNT_OF(tests) ? tests[index] : NULL;
}

ChiSquare findings_test(const Findings *findings, const BiasTest *test)
{
    int index = 0;
    while (index < COUNT_OF(tests) - 1 && tests[index] != test)
        index++;
    return findings->tests[index];
}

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

static void note_p(Findings *findings, const char *label, double log_p)
{
    if (!isnan(log_p) && (findings->tested++ == 0 || log_p < findings->least_log_p)) {
        findings->least_log_p = log_p;
        findings->least_label = label;
    }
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
    for (int i = 0; i < COUNT_OF(tests); i++) {
        findings->tests[i] =
            tally_covers(tally, tests[i]->needs) ? tests[i]->run(input) : CHI_SQUARE_NONE;
        findings->bias_detected |= findings->tests[i].log_p < DETECTION_LOG_P;
        note_p(findings, tests[i]->label, findings->tests[i].log_p);
    }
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
