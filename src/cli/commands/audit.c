#include <unistd.h>

#include "cli/output.h"

bool command_audit(Request *request)
{
    static const char *const standard_input[] = {"-"};
    AuditFiles files = request->audit;
    files.encoding = request->encoding;
    files.paths = request->operand_count ? request->operands : standard_input;
    files.count = MAX(request->operand_count, 1);
    files.options.cards = request->cards_given ? request->settings.cards : 0;
    if (!files.source->read && request->operand_count > 0)
        return FAIL(&request->error, _("--%s takes no file"), files.source->option);
    if (!output_check(request))
        return false;
    if (files.source->read && strcmp(*files.paths, "-") == 0 && isatty(STDIN_FILENO))
        console_note(_("Type one deck a line and end with Ctrl-D, or give a file; see --help."));

    AuditRemarks remarks = {0};
    const Progress progress = console_begin_work(&request->console);
    Result *result = audit_files(&files, &request->settings, &request->arena, &progress, &remarks,
                                 &request->error);
    console_end_work(&request->console);
    if (!result)
        return false;
    if (!request->matrix_given && result->tally.shape.observed.by_name)
        request->export.matrix = MATRIX_NAMES;
    if (request->matrix_given &&
        !matrix_check(request->export.matrix, result->tally.shape, &request->error)) {
        result_free(result);
        return FAIL_AT(&request->error, "--matrix");
    }
    output_list_notes(request);
    console_notes(&remarks.notes);
    const bool fails =
        result->findings.bias_detected ||
        (request->require_mixed && !verdict_is_mixed(result_distance(result)->verdict));
    request->status = fails ? EXIT_BIASED : EXIT_DONE;
    const Launch launch = {.settings = &result->settings, .audit = result, .name = "audit"};
    const bool done =
        output_result(request, result) && (!request->view || output_laboratory(request, launch));
    result_free(result);
    return done;
}
