#include "cli/audit_report.h"

#include "report/tables/tables.h"
#include "report/words/bug_words.h"
#include "report/words/verdict_words.h"

bool audit_report_has_hand(const Request *request, const Result *result)
{
    const Settings *settings = &result->settings;
    return settings->hand || settings->goal == GOAL_HAND || settings->game || request->list ||
           settings->observed.unseen > 0;
}

static void add_evidence(Writer *sheet, const Result *result)
{
    const Verdict verdict = result_distance(result)->verdict;
    const Label sign = describe_plainest_sign(result);
    if (*sign.text)
        writer_add(sheet, "%s\n", sign.text);
    if (verdict == VERDICT_UNDECIDED || (verdict == VERDICT_UNFAIR && !*sign.text)) {
        describe_reason(sheet, result, result->settings.goal);
        writer_add(sheet, "\n");
    }
    describe_detection(sheet, result);
    writer_add(sheet, verdict_is_mixed(verdict)
                          ? _(" That is not a proof: a test can miss things.\n")
                          : "\n");
}

void audit_report_add_verdict(Writer *sheet, const Result *result, bool has_hand)
{
    const Settings *settings = &result->settings;
    for (Goal goal = 0; goal <= (has_hand ? GOAL_HAND : GOAL_ORDER); goal++)
        table_verdict(sheet, result, goal, DETAIL_FULL);
    writer_add(sheet, "%s\n", describe_tolerance(settings->tolerance).text);
    if (has_hand && !settings->hand)
        writer_add(sheet,
                   _("<faint>The opening hand is taken to be %d cards; --hand sets your game's.\n"),
                   settings_hand(settings));
    writer_add(sheet, "\n");
    describe_bug(sheet, result);
    add_evidence(sheet, result);
    describe_suspects(sheet, result);
    describe_repeated_orders(sheet, result);
    writer_add(sheet, "\n");
}
