#include "report/key_chart.h"

#include <math.h>

/* A map whose typical cell is off by less looks like one colour. */
#define FLAT 0.05

static Exhibit chart_of(const Result *result, StatisticId id)
{
    return (Exhibit){EXHIBIT_CHART, statistic_at(id)->label,
                     .chart = &result->findings.statistics[id].chart};
}

/* Shown one deck, and asked whether it is this or a fair one. */
static Exhibit expert_of(const Distance *distance)
{
    return (Exhibit){EXHIBIT_CHANCE, "an expert tells it from fair",
                     .chance = {(1 + distance_figure(distance)) / 2, 0.5}};
}

/* The witness, or else whatever shows a bias most surely. */
static Exhibit proof_of(const Result *result, const Distance *distance)
{
    static const Exhibit neighbours = {EXHIBIT_NEIGHBOURS, .title = "which card follows which"};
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
        return (Exhibit){EXHIBIT_CHANCE, "how often it happens",
                         .chance = {witness->found, witness->fair}};
    if (ordered && surest != STATISTIC_COUNT)
        return chart_of(result, surest);
    return expert_of(distance);
}

Exhibit exhibit_of(const Result *result)
{
    const Distance *distance = result_distance(result);
    const Distance *hand = &result->findings.distances[GOAL_HAND];
    if (distance->verdict != VERDICT_UNFAIR || !(result->findings.effect < FLAT))
        return (Exhibit){.kind = EXHIBIT_NONE};
    if (distance->from_between) /* the decks by themselves show nothing */
        return expert_of(distance);
    return proof_of(result,
                    distance->from_hand && hand->verdict == VERDICT_UNFAIR ? hand : distance);
}
