#include <stdlib.h>

#include "cli/output.h"
#include "cli/report.h"
#include "report/tables/tables.h"
#include "report/words/routine_words.h"
#include "report/words/verdict_words.h"

static void write_sheet(Writer *sheet, const Search *search, const Rules *rules)
{
    const Settings *settings = &search->settings;
    describe_best(sheet, search);
    writer_add(sheet, "%s, ", describe_goal(settings, settings->goal).text);
    report_add_settings(sheet, settings, settings->trials);
    writer_add(sheet, P_("; tried %d sequence of %s", "; tried %d sequences of %s", search->tried),
               search->tried, search->moves.text);
    report_add_partial(sheet, search->partial);
    table_summaries(sheet, search->frontier, search->length, settings->goal, DETAIL_FULL);
    writer_add(sheet, "\n");
    describe_move_notes(sheet, &rules->moves);
    report_add_key(sheet, settings);
    report_add_caution(sheet, settings);
}

static bool save_best(Request *request, const Search *search)
{
    const Summary *best = search_best(search);
    Settings settings = request->settings;
    if (best)
        return sequence_parse(&settings.sequence, best->sequence.text, &request->error) &&
               output_save_preset(request, &settings);
    return !request->save ||
           FAIL(&request->error, _("--save: there is no sequence good enough to save"));
}

bool command_search(Request *request)
{
    Choices choices;
    if (!rules_choices(&request->rules, &request->settings, &choices, &request->error) ||
        !output_check(request))
        return false;
    if (search_is_long(&request->settings))
        console_note(_("%s Ctrl-C shows the best so far."), _(LONG_SEARCH));
    const Progress progress = console_begin_work(&request->console);
    Search *search = search_run(&request->settings, &request->rules, &progress, &request->error);
    console_end_work(&request->console);
    if (!search)
        return false;
    write_sheet(&request->console.sheet, search, &request->rules);
    bool done = output_export(request, (Export){&topic_frontier, .search = search}) &&
                save_best(request, search);
    free(search);
    return done;
}
