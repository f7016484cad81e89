#include "report/key_chart.h"

static KeyChart chart_of(const Result *result, StatisticId id)
{
    return (KeyChart){KEY_CHART_CHART, _(statistic_at(id)->label),
                      .chart = &result->findings.statistics[id].chart};
}

/* How often an expert who is shown one deck can tell whether it came from this shuffle or a fair
 * one. */
static KeyChart expert_of(const Distance *distance)
{
    return (KeyChart){KEY_CHART_CHANCE, _("an expert tells it from fair"),
                      .chance = {(1 + distance_figure(distance)) / 2, 0.5}};
}

/* The witness, or else whatever shows a bias most surely. */
static KeyChart proof_of(const Result *result, const Distance *distance)
{
    const KeyChart neighbours = {KEY_CHART_NEIGHBOURS, .title = _("which card follows which")};
    const Findings *findings = &result->findings;
    const Witness *witness = &distance->evidence.witness;
    const bool witnessed = witness->distance > distance->evidence.margin;
    const bool ordered =
        result_covers(result, COVERS_ORDER) && distance == &findings->distances[GOAL_ORDER];
    const StatisticId surest = findings_surest_statistic(findings);
    if (witnessed && witness->kind == WITNESS_STATISTIC)
        return chart_of(result, (StatisticId)witness->index);
    if (witnessed && witness->kind == WITNESS_FOLLOWER)
        return neighbours;
    if (witnessed)
        return (KeyChart){KEY_CHART_CHANCE, _("how often it happens"),
                          .chance = {witness->found, witness->fair}};
    if (ordered && surest != STATISTIC_COUNT)
        return chart_of(result, surest);
    return expert_of(distance);
}

KeyChart key_chart_of(const Result *result)
{
    const Distance *distance = result_distance(result);
    const Distance *hand = &result->findings.distances[GOAL_HAND];
    if (distance->verdict != VERDICT_UNFAIR || !(result->findings.effect < FLAT_MAP))
        return (KeyChart){.kind = KEY_CHART_NONE};
    if (distance->from_between) /* the decks by themselves show nothing */
        return expert_of(distance);
    return proof_of(result,
                    distance->from_hand && hand->verdict == VERDICT_UNFAIR ? hand : distance);
}
