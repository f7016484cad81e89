#include "stats/findings.h"

#include "stats/tails.h"

static const BiasTest *const tests[] = {&test_positions, &test_neighbours, &test_parity,
                                        &test_repeats, &test_questions};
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

void findings_compute(Findings *findings, const Grounds *grounds)
{
    const Tally *tally = grounds->tally;
    *findings = (Findings){
        .model = grounds->model, .repeats = grounds->repeats, .pearson = chi_square_pearson(tally)};
    findings->effect = chi_square_effect(findings->pearson, tally);
    for (int i = 0; i < COUNT_OF(tests); i++) {
        findings->tests[i] =
            tally_covers(tally, tests[i]->needs) ? tests[i]->run(grounds) : CHI_SQUARE_NONE;
        findings->bias_detected |= findings->tests[i].log_p < DETECTION_LOG_P;
    }
    for (StatisticId id = 0; id < STATISTIC_COUNT; id++)
        findings->statistics[id] = spread_of(tally, id);

    const StatisticId surest = findings_surest_statistic(findings);
    distances_of(findings->distances, grounds,
                 surest == STATISTIC_COUNT ? 0 : findings->statistics[surest].z);
    findings->bias_detected |= surest != STATISTIC_COUNT ||
                               findings->distances[GOAL_ORDER].detected ||
                               findings->distances[GOAL_HAND].detected;
}
