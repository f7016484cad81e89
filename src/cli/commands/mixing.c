#include <stdlib.h>

#include "cli/output.h"
#include "cli/report.h"
#include "report/tables/tables.h"
#include "report/words/routine_words.h"
#include "report/words/verdict_words.h"

static bool refine(Request *request, Curve *curve)
{
    const Progress progress = console_begin_work(&request->console);
    bool refined = true;
    while (refined && !curve->done && !progress_is_cancelled(&progress))
        refined = curve_refine(curve, &progress, &request->error);
    console_end_work(&request->console);
    return refined;
}

static void write_sheet(Writer *sheet, const Curve *curve)
{
    const Settings *settings = &curve->settings;
    const SequenceText sequence = sequence_print(&settings->sequence);
    writer_add(sheet, BOLD "%s\n", describe_sequence(&sequence));
    report_add_settings(sheet, settings, settings->trials);
    report_add_partial(sheet, !curve->done);
    table_summaries(sheet, curve->points, MIN(curve->steps, curve->length), settings->goal,
                    DETAIL_FULL);
    writer_add(sheet, "\n");
    describe_how_many(sheet, curve);
    writer_add(sheet, "\n");
    report_add_notes(sheet, settings);
    report_add_key(sheet, settings);
    report_add_caution(sheet, settings);
}

bool command_mixing(Request *request)
{
    if (!output_check(request) || !output_save_preset(request, &request->settings))
        return false;
    Curve *curve = curve_create(&request->settings);
    bool done = refine(request, curve);
    if (done) {
        write_sheet(&request->console.sheet, curve);
        done = output_export(request, (Export){&topic_curve, .curve = curve});
    }
    free(curve);
    return done;
}
