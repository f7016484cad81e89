#include "report/tables/tables.h"

#include <stdlib.h>

#include "report/screen/sheet.h"
#include "report/words/format.h"
#include "report/words/verdict_words.h"
#include "stats/fair/tails.h"

Label table_distance(const Distance *distance)
{
    bool bound = isnan(distance->evidence.estimate.value) && !distance->evidence.exact;
    if (distance->noisy && distance->evidence.lower < 0.01 && distance->evidence.estimate.high < 1)
        return label_of("<%.2f", fmax(ceil(distance->evidence.estimate.high * 100), 1) / 100);
    bound |= distance->noisy;
    if (bound && distance->verdict == VERDICT_FAIR)
        return label_of("<%.2f", fmax(ceil(distance->evidence.upper * 100), 1) / 100);
    if (bound && distance->evidence.lower < 0.01)
        return label_of("?");
    if (bound)
        return label_of(">%.2f", fmin(floor(distance->evidence.lower * 100) / 100, 0.99));
    return label_of("%.3f", distance_figure(distance));
}

void table_verdict(Writer *writer, const Result *result, Goal goal, Detail detail)
{
    const Distance *distance = &result->findings.distances[goal];
    /* Padded, so that the columns stay put while a run changes its verdict. */
    writer_add(writer, "%s%s%s" PLAIN "\t" LEFT "%s\t%5s", detail == DETAIL_BRIEF ? FILL : "",
               goal == result->settings.goal ? BOLD : "",
               text_pad(describe_goal(&result->settings, goal).text, -11).text,
               text_pad(describe_verdict(distance->verdict).text, -14).text,
               table_distance(distance).text);
    if (detail == DETAIL_FULL)
        writer_add(writer, "\t" WRAP FAINT "%s", describe_bracket(distance).text);
    writer_add(writer, "\n");
}

void table_verdicts(Writer *writer, const Result *result, Detail detail)
{
    for (Goal goal = 0; goal < GOAL_COUNT; goal++)
        table_verdict(writer, result, goal, detail);
}

/* Where decks were completed at random, a statistic is shown only if it finds a bias. */
static bool is_shown(const Result *result, const Histogram *found)
{
    return !isnan(found->mean) &&
           (!shape_is_completed(&result->tally.shape) || found->log_p < DETECTION_LOG_P);
}

/* Of all positions, the one whose mean card is furthest from fair. */
static void add_mean_card(Writer *writer, const Tally *tally)
{
    const double fair = (tally->shape.cards + 1) / 2.0;
    double worst = fair;
    if (shape_is_completed(&tally->shape))
        return;
    for (int position = 0; position < tally->shape.cards; position++) {
        double mean = tally_mean_card(tally, position);
        worst = fabs(mean - fair) > fabs(worst - fair) ? mean : worst;
    }
    writer_add(writer, _("mean card, worst\t%s\t%s\n"), format_figure(worst).text,
               format_figure(fair).text);
}

static void add_randomness(Writer *writer, const Findings *findings)
{
    if (isfinite(findings->bounds.entropy.bits))
        writer_add(writer, _("random bits\t%s\t%s\n"),
                   format_figure(findings->bounds.entropy.bits).text,
                   format_figure(findings->distances[GOAL_ORDER].bits_needed).text);
}

/* A row that detects bias is bold only where its two figures differ. */
static Label p_cell(double log_p, Label found, Label fair)
{
    const bool differ = strtod(found.text, NULL) != strtod(fair.text, NULL);
    return label_of("%s%s" PLAIN, log_p < DETECTION_LOG_P && differ ? BOLD : "",
                    format_p(log_p).text);
}

static void add_test(Writer *writer, const char *label, ChiSquare chi_square)
{
    const Label found = format_figure(chi_square.value);
    const Label fair = label_of("%.0f", chi_square.df);
    if (!isnan(chi_square.value))
        writer_add(writer, "%s\t%s\t%s\t\t\t\t%s\n", label, found.text, fair.text,
                   p_cell(chi_square.log_p, found, fair).text);
}

static void add_statistic(Writer *writer, const char *label, const Histogram *found)
{
    Label mean = format_figure(found->mean);
    Label fair = format_figure(found->fair_mean);
    if (found->log_p < DETECTION_LOG_P)
        format_pair(found->mean, found->fair_mean, &mean, &fair);
    writer_add(writer, "%s\t%s\t%s\t%s\t%s\t%s\t%s\n", label, mean.text, fair.text,
               format_figure(found->sd).text, format_figure(found->fair_sd).text,
               format_signed(found->z).text, p_cell(found->log_p, mean, fair).text);
}

void table_statistics(Writer *writer, const Result *result)
{
    const Findings *findings = &result->findings;
    writer_add(writer, _("<faint>\tfound\tfair\tspread\t(fair)\tz\tp\n"));
    for (BiasTestId i = 0; i < BIAS_TEST_COUNT; i++) {
        add_test(writer, _(bias_test_at(i)->label), findings->tests[i]);
        if (i == BIAS_POSITIONS && !isnan(findings->pearson))
            writer_add(writer, _("  cell error\t%s\t0%%\n"), format_percent(findings->effect).text);
    }
    add_mean_card(writer, &result->tally);
    for (StatisticId id = 0; id < STATISTIC_COUNT; id++)
        if (is_shown(result, &findings->statistics[id]))
            add_statistic(writer, _(statistic_at(id)->label), &findings->statistics[id]);
    add_randomness(writer, findings);
}

void table_summaries(Writer *writer, const Summary *summaries, int count, Goal goal, Detail detail)
{
    const Goal other = goal == GOAL_ORDER ? GOAL_HAND : GOAL_ORDER;
    const char *const goals[] = {[GOAL_ORDER] = _("deck"), [GOAL_HAND] = _("hand")};
    writer_add(writer, FAINT "%s\t%s\t" LEFT "%s\t%s\t" LEFT "%s\n", _("by hand"), goals[goal],
               _("verdict"), goals[other], _("sequence"));
    for (const Summary *summary = summaries; summary < summaries + count; summary++) {
        const Distance *distance = &summary->distances[goal];
        writer_add(writer, "%s\t%s\t" LEFT "%s\t" FAINT "%s" PLAIN "\t%s%s\n",
                   text_pad(format_seconds(summary->seconds).text, 7).text,
                   table_distance(distance).text, describe_verdict(distance->verdict).text,
                   table_distance(&summary->distances[other]).text,
                   detail == DETAIL_FULL ? WRAP : LEFT, describe_sequence(&summary->brief));
    }
}
