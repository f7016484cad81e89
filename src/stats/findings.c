#include "stats/findings.h"

#include "stats/hand.h"
#include "stats/tails.h"

static Evidence order_evidence(const Tally *tally, const Laws *laws)
{
    const int cards = tally->shape.cards;
    Evidence evidence = {.witnesses = witnesses_of_order(tally, laws),
                         .size = cards,
                         .pooled = CHI_SQUARE_NONE,
                         .settled_trials = chi_square_trials_needed(cards),
                         .bits_needed = log2_factorial(cards),
                         .whole_deck = true};
    if (!tally->shape.positions_only)
        evidence.pooled = chi_square_add(
            chi_square_of_positions(chi_square_pearson(tally), tally),
            chi_square_add(chi_square_of_neighbours(tally), chi_square_of_gaps(tally)));
    return evidence;
}

static Evidence hand_evidence(const Tally *tally)
{
    const TallyShape shape = tally->shape;
    return (Evidence){.witnesses = hand_witnesses(tally),
                      .size = shape.hand,
                      .pooled = shape.positions_only ? CHI_SQUARE_NONE : hand_chi_square(tally),
                      .settled_trials = hand_trials_needed(shape),
                      .bits_needed = log2_choose(shape.cards, shape.hand)};
}

static Distance judge(const Tally *tally, const Laws *laws, const Model *model, Goal goal,
                      double tolerance, double suspected)
{
    Evidence evidence = goal == GOAL_ORDER ? order_evidence(tally, laws) : hand_evidence(tally);
    evidence.trials = (double)tally->trials;
    evidence.model = model;
    evidence.suspected = goal == GOAL_ORDER ? suspected : 0;
    return distance_judge(&evidence, tolerance);
}

Distance findings_distance(const Tally *tally, const Laws *laws, const Model *model, Goal goal,
                           double tolerance)
{
    return judge(tally, laws, model, goal, tolerance, 0);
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

/* A statistic without a known law is drawn against the normal curve. */
static double fair_chance(const Law *law, int spacing, int value)
{
    if (law->log_chance)
        return exp(law->log_chance[value]);
    double z = (value - law->mean) / law->sd;
    return value % spacing ? 0 : spacing * exp(-z * z / 2) / (law->sd * sqrt(2 * M_PI));
}

static void draw_chart(StatisticFindings *found, const uint64_t *histogram, const Law *law,
                       int spacing, double trials)
{
    const double reach = 3.5; /* standard deviations */
    double low = fmin(law->mean - reach * law->sd, found->mean - reach * found->sd);
    double high = fmax(law->mean + reach * law->sd, found->mean + reach * found->sd);
    int first = (int)fmax(0, floor(low)) / spacing * spacing;
    int last = (int)fmin(law->values - 1, ceil(high));

    Chart *chart = &found->chart;
    *chart = (Chart){.first = first};
    chart->step = DIVIDE_UP(last - first + 1, CHART_BINS * spacing) * spacing;
    chart->bins = (last - first) / chart->step + 1;
    for (int value = first; value < MIN(law->values, first + chart->bins * chart->step); value++) {
        int bin = (value - first) / chart->step;
        chart->found[bin] += (double)histogram[value] / trials;
        chart->fair[bin] += fair_chance(law, spacing, value);
    }
}

static void draw_statistic(StatisticFindings *found, const Tally *tally, const Laws *laws,
                           StatisticId id)
{
    const Law *law = &laws->of[id];
    *found = (StatisticFindings){
        .mean = NAN, .sd = NAN, .fair_mean = law->mean, .fair_sd = law->sd, .z = NAN, .log_p = NAN};
    if (tally->shape.positions_only)
        return;

    const uint64_t *histogram = tally_part(tally, PART_STATISTICS + (int)id);
    const double trials = (double)tally->trials;
    double sum = 0;
    double squares = 0;
    for (int value = 0; value < law->values; value++)
        sum += value * (double)histogram[value];
    found->mean = sum / trials;
    for (int value = 0; value < law->values; value++)
        squares += (value - found->mean) * (value - found->mean) * (double)histogram[value];
    found->sd = sqrt(squares / trials);
    if (law->sd > 0)
        found->z = (found->mean - law->mean) / law->sd * sqrt(trials);
    found->log_p = laws_log_p(laws, id, found->mean, trials);
    draw_chart(found, histogram, law, statistic_at(id)->spacing, trials);
}

/* The mean footrule, unlike its spread, follows from the positions alone. */
static void draw_footrule_from_positions(StatisticFindings *found, const Tally *tally,
                                         const Laws *laws)
{
    const double trials = (double)tally->trials;
    double sum = 0;
    for (int position = 0; position < tally->shape.cards; position++)
        for (int card = 0; card < tally->shape.cards; card++)
            sum += fabs((double)position - card) * tally_position(tally, card, position);
    found->mean = sum / trials;
    found->z = (found->mean - found->fair_mean) / found->fair_sd * sqrt(trials);
    found->log_p = laws_log_p(laws, STATISTIC_FOOTRULE, found->mean, trials);
}

void findings_draw(Findings *findings, const Tally *tally, const Laws *laws, const Model *model,
                   double tolerance)
{
    const bool order = !tally->shape.positions_only;
    findings->model = *model;
    findings->pearson = chi_square_pearson(tally);
    findings->positions = chi_square_of_positions(findings->pearson, tally);
    findings->effect = chi_square_effect(findings->pearson, tally);
    findings->neighbours = order ? chi_square_of_neighbours(tally) : CHI_SQUARE_NONE;
    for (StatisticId id = 0; id < STATISTIC_COUNT; id++)
        draw_statistic(&findings->statistics[id], tally, laws, id);
    if (!order)
        draw_footrule_from_positions(&findings->statistics[STATISTIC_FOOTRULE], tally, laws);

    bool detected = findings->positions.log_p < DETECTION_LOG_P ||
                    findings->neighbours.log_p < DETECTION_LOG_P ||
                    findings_surest_statistic(findings) != STATISTIC_COUNT;
    const double suspected = suspected_distance(findings, (double)tally->trials);
    for (Goal goal = 0; goal < GOAL_COUNT; goal++) {
        findings->distances[goal] = judge(tally, laws, model, goal, tolerance, suspected);
        detected |= findings->distances[goal].detected;
    }
    findings->bias_detected = detected;
}

const char *goal_key(Goal goal)
{
    return goal == GOAL_ORDER ? "order" : "hand";
}
