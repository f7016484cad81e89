#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/output.h"

/* Returns whether it came to a result. */
static bool run_job(Request *request, AuditJob *job, bool live)
{
    Progress progress = console_begin_work(&request->console);
    if (job->files.source->read && strcmp(*job->files.paths, "-") == 0 && isatty(STDIN_FILENO)) {
        console_note(_("Type one deck a line and end with Ctrl-D, or give a file; see --help."));
        progress.report = NULL;
    }
    bool opened = true;
    if (live)
        opened = output_laboratory(
            request, (Launch){.settings = &job->settings, .live = job, .name = "audit"});
    else
        job->result = audit_files(&job->files, &job->settings, &job->arena, &progress,
                                  &job->remarks, &job->error);
    console_end_work(&request->console);
    return opened && (job->result || FAIL(&request->error, "%s", job->error.message));
}

static bool report_job(Request *request, const AuditJob *job)
{
    const Result *result = job->result;
    if (!request->matrix_given && result->tally.shape.observed.by_name)
        request->export.matrix = MATRIX_NAMES;
    if (request->matrix_given &&
        !matrix_check(request->export.matrix, result->tally.shape, &request->error))
        return FAIL_AT(&request->error, "--matrix");
    output_list_notes(request);
    console_notes(&job->remarks.notes);
    const bool fails =
        result->findings.bias_detected ||
        (request->require_mixed && !verdict_is_mixed(result_distance(result)->verdict));
    request->status = fails ? EXIT_BIASED : EXIT_DONE;
    return output_result(request, result);
}

bool command_audit(Request *request)
{
    static const char *const standard_input[] = {"-"};
    AuditFiles files = request->audit;
    files.encoding = request->encoding;
    files.paths = request->operand_count ? request->operands : standard_input;
    files.count = MAX(request->operand_count, 1);
    files.options.cards = request->cards_given ? request->settings.cards : 0;
    files.options.most_decks = request->trials_given ? request->settings.trials : 0;
    if (!files.source->read && request->operand_count > 0)
        return FAIL(&request->error, _("--%s takes no file"), files.source->option);
    if (!output_check(request))
        return false;

    AuditJob *job = NEW(AuditJob);
    job->files = files;
    job->settings = request->settings;
    error_set(&job->error, _("interrupted before any deck was read"));
    const bool live = request->view && audit_files_are_piped(&files);
    const bool done = run_job(request, job, live) && report_job(request, job) &&
                      (!request->view || live ||
                       output_laboratory(request, (Launch){.settings = &job->result->settings,
                                                           .audit = job->result,
                                                           .name = "audit"}));
    result_free(job->result);
    arena_release(&job->arena);
    free(job);
    return done;
}
