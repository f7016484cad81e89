#include <unistd.h>

#include "cli/output.h"

bool command_audit(Request *request)
{
    static const char *const standard_input[] = {"-"};
    AuditFiles files = request->audit;
    files.encoding = request->encoding;
    files.paths = request->operand_count ? request->operands : standard_input;
    files.count = MAX(request->operand_count, 1);
    request->settings.coverage = files.source->coverage;
    if (!output_check(request))
        return false;
    if (strcmp(*files.paths, "-") == 0 && isatty(STDIN_FILENO))
        console_note("Type one deck a line and end with Ctrl-D, or give a file; see --help.");

    Notes notes = {0};
    const Watch watch = console_begin_work(&request->console);
    Result *result = audit_files(&files, &request->settings, &watch, &notes, &request->error);
    console_end_work(&request->console);
    if (!result)
        return false;
    output_list_notes(request);
    console_notes(&notes);
    request->status = result->findings.bias_detected ? EXIT_BIASED : EXIT_DONE;
    const Launch launch = {.settings = &result->settings, .audit = result, .name = "audit"};
    const bool done =
        output_result(request, result) && (!request->view || output_laboratory(request, launch));
    result_free(result);
    return done;
}
