#include "stats/findings.h"

#include "stats/tails.h"

static const BiasTest *const tests[] = {&test_positions, &test_neighbours, &test_repeats};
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

/* A few decks can show that a mean is off long before any histogram clears its margin. */
static double suspected_distance(const Findings *findings, double trials)
{
    const StatisticId id = findings_surest_statistic(findings);
    if (id == STATISTIC_COUNT)
        return 0;
    const double surely = fmax(fabs(findings->statistics[id].z) - 3, 0);
    return distance_of_signal(surely * surely / trials);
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
    findings->bias_detected |= findings_surest_statistic(findings) != STATISTIC_COUNT;

    const double suspected = suspected_distance(findings, (double)tally->trials);
    for (Goal goal = 0; goal < GOAL_COUNT; goal++) {
        findings->distances[goal] = distance_of(grounds, goal, goal == GOAL_ORDER ? suspected : 0);
        findings->bias_detected |= findings->distances[goal].detected;
    }
}
