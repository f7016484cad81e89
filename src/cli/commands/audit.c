#include <unistd.h>

#include "cli/output.h"
#include "io/matrix_file.h"
#include "run/audit.h"

typedef struct {
    Request *request;
    Watch watch;
    Log *log;     /* NULL when reading matrices */
    Audit *audit; /* NULL until the input has shown the size of the deck */
    int files;
} Auditor;

static bool start_audit(Auditor *auditor, int cards, Error *error)
{
    Settings *settings = &auditor->request->settings;
    if (settings->deck && settings->deck->cards != cards)
        return FAIL(error, "--deck: the list has %d cards, but the shuffles have %d",
                    settings->deck->cards, cards);
    settings->cards = cards;
    auditor->audit = settings_check(settings, error) ? audit_create(settings, error) : NULL;
    return auditor->audit != NULL;
}

static bool take_deck(const uint16_t *order, int cards, void *context, Error *error)
{
    Auditor *auditor = context;
    if (!auditor->audit && !start_audit(auditor, cards, error))
        return false;
    audit_add_deck(auditor->audit, order);
    return true;
}

static bool take_matrix(Auditor *auditor, Source source, Error *error)
{
    MatrixFile matrix;
    if (!matrix_file_read(source, &matrix, error))
        return false;
    const int cards = auditor->request->settings.cards;
    bool taken = auditor->audit || start_audit(auditor, matrix.cards, error);
    if (taken && auditor->files > 0 && matrix.cards != cards)
        taken = FAIL(error, "%s: is for %d cards, but the matrix before it is for %d", source.name,
                     matrix.cards, cards);
    taken = taken && (audit_add_matrix(auditor->audit, matrix.counts, matrix.trials, error) ||
                      FAIL_AT(error, "%s", source.name));
    matrix_file_release(&matrix);
    return taken;
}

static bool is_program(const char *path)
{
    static const char *const endings[] = {".js", ".mjs", ".ts", ".py", ".c"};
    for (int i = 0; i < COUNT_OF(endings); i++)
        if (text_ends_with(path, endings[i]))
            return true;
    return false;
}

static bool read_file(Auditor *auditor, const char *path)
{
    Request *request = auditor->request;
    const bool piped = strcmp(path, "-") == 0;
    if (piped && isatty(STDIN_FILENO))
        console_note("Type one deck a line and end with Ctrl-D, or give a file; see --help.");
    Source source = {piped ? stdin : file_open(path, &request->error),
                     piped ? "standard input" : path, request->encoding};
    if (!source.stream)
        return false;
    bool read = auditor->log ? log_read(auditor->log, source, &auditor->watch, &request->error)
                             : take_matrix(auditor, source, &request->error);
    if (!read && is_program(path))
        error_set(&request->error,
                  "%s: this looks like a program; run it, and pipe the decks that it prints into "
                  "'shufflelab audit'",
                  path);
    if (!piped)
        fclose(source.stream);
    auditor->files++;
    return read;
}

static Result *read_files(Auditor *auditor)
{
    Request *request = auditor->request;
    for (int i = 0; i < MAX(request->operand_count, 1) && !console_interrupted(); i++)
        if (!read_file(auditor, request->operand_count ? request->operands[i] : "-"))
            return NULL;
    console_end_work(&request->console);
    if (!auditor->audit) {
        error_set(&request->error, console_interrupted()
                                       ? "interrupted before any deck was read"
                                       : "--chained needs two lines, or one and --start-order");
        return NULL;
    }
    Notes notes = {0};
    if (auditor->log)
        log_tell(auditor->log, &notes);
    else
        NOTE(&notes, "read %d position %s, with cards in rows and positions in columns",
             auditor->files, auditor->files == 1 ? "matrix" : "matrices");
    output_deck_notes(request);
    console_notes(&notes);
    return audit_result(auditor->audit, console_interrupted(), &request->error);
}

bool command_audit(Request *request)
{
    if (request->from_matrix && (request->log.chained || request->log.start_order))
        return FAIL(&request->error, "--%s means nothing with --from-matrix",
                    request->log.chained ? "chained" : "start-order");
    request->settings.positions_only = request->from_matrix;
    if (!output_check(request))
        return false;

    Auditor auditor = {.request = request, .watch = console_begin_work(&request->console)};
    if (!request->from_matrix)
        auditor.log = log_create(request->log, take_deck, &auditor, &request->error);
    Result *result = request->from_matrix || auditor.log ? read_files(&auditor) : NULL;
    log_free(auditor.log);
    audit_free(auditor.audit);
    if (!result)
        return false;

    Launch *launch = request->launch;
    launch->audit = result;
    launch->wanted = request->view;
    launch->settings = result->settings;
    launch->name = label_of("audit");
    request->status = result->findings.bias_detected ? EXIT_BIASED : EXIT_DONE;
    return output_result(request, result);
}
