#include "io/audit/audit_files.h"

#include "base/clock.h"
#include "base/files/path.h"

#define FRAME_SECONDS 0.1

/* An audit under way. */
typedef struct {
    const AuditFiles *files;
    const Progress *progress; /* the caller's */
    SourceContext input;
    uint64_t decks_shown;
    double frame_due;
} AuditReading;

bool audit_files_are_piped(const AuditFiles *files)
{
    for (int i = 0; files->source->read && i < files->count; i++)
        if (path_is_pipe(strcmp(files->paths[i], "-") == 0 ? "/dev/stdin" : files->paths[i]))
            return true;
    return false;
}

/* Where a result is slow to compute, frames are longer, to leave time for reading. */
static void show_so_far(AuditReading *reading)
{
    const double started = clock_now();
    Error unused; /* the last result will meet it too */
    if (reading->decks_shown == 0)
        reading->files->source->finish(&reading->input, &(Notes){0});
    Result *result = audit_result(reading->input.audit, true, &(Progress){0}, &unused);
    if (result)
        reading->files->show(reading->files->context, result);
    reading->decks_shown = reading->input.decks;
    reading->frame_due = clock_now() + MAX(FRAME_SECONDS, 4 * (clock_now() - started));
}

/* The share of the whole audit that is done, when this share of the decks has been read. */
static double share_done(const SourceContext *input, double read)
{
    const double decks = (double)MAX(input->decks, 1);
    return read * decks / (decks + read * audit_result_cost(input->audit));
}

static void report(void *context, double share)
{
    AuditReading *reading = context;
    const uint64_t most = reading->files->options.most_decks;
    if (reading->files->show && reading->input.decks > reading->decks_shown &&
        clock_now() >= reading->frame_due)
        show_so_far(reading);
    const double read = most ? MAX(share, (double)reading->input.decks / (double)most) : share;
    progress_report(reading->progress, share_done(&reading->input, read));
}

static bool is_program(const char *path)
{
    static const char *const endings[] = {".js", ".mjs", ".ts", ".py", ".c"};
    for (int i = 0; i < COUNT_OF(endings); i++)
        if (text_ends_with(path, endings[i]))
            return true;
    return false;
}

static bool read_file(const AuditFiles *files, SourceContext *input, const char *path,
                      const Progress *progress, Error *error)
{
    Source file = source_open(path, files->encoding, error);
    if (!file.stream)
        return false;
    file.progress = progress;
    const bool read = files->source->read(input, file, error);
    source_close(file);
    if (!read && is_program(path))
        error_set(error,
                  _("%s: this looks like a program; run it, and pipe the decks that it prints into "
                    "'shufflelab audit'"),
                  path);
    return read;
}

static bool check_options(const AuditSource *source, const LogOptions *log, Error *error)
{
    const struct {
        bool given;
        const char *name;
    } options[] = {{log->chained, "chained"},     {log->start_order, "start-order"},
                   {log->field, "field"},         {log->start_field, "start-field"},
                   {log->pattern, "pattern"},     {log->counted, "counted"},
                   {log->unordered, "unordered"}, {log->most_decks, "trials"},
                   {log->ordered, "ordered"},     {log->uncounted, "uncounted"}};
    for (int i = 0; source != &source_logs && i < COUNT_OF(options); i++)
        if (options[i].given)
            return FAIL(error, _("--%s means nothing with --%s"), options[i].name, source->option);
    if (log->most_decks && log->counted)
        return FAIL(error,
                    _("--trials does not go with --counted, whose first lines are no fair sample"));
    return source->has_places || log->cards || log->list ||
           FAIL(error, _("--%s needs the deck: give its size with -n, or its list with --deck"),
                source->option);
}

Result *audit_files(const AuditFiles *files, const Settings *settings, Arena *arena,
                    const Progress *progress, AuditRemarks *remarks, Error *error)
{
    const AuditSource *source = files->source;
    Audit *audit = audit_create(settings, arena);
    AuditReading reading = {
        files, progress,
        .input = {audit, arena, files->options, files->argument, .doubt = &remarks->doubt}};
    SourceContext *input = &reading.input;
    input->options.list = settings->list;
    input->options.is_watched = files->show != NULL;
    input->options.hand = settings->hand;
    input->options.needs_names = settings->game_spec.count > 0;
    const Progress own = {.cancel = progress->cancel, .report = report, .context = &reading};
    bool read = check_options(source, &input->options, error) && source->open(input, error);
    for (int i = 0; read && source->read && i < files->count && !progress_is_cancelled(progress);
         i++) {
        const Progress part =
            progress_part(&own, (double)i / files->count, (i + 1.0) / files->count);
        read = read_file(files, input, files->paths[i], &part, error);
    }
    if (read && !audit_has_begun(audit))
        read =
            FAIL(error, progress_is_cancelled(progress) ? _("interrupted before any deck was read")
                        : files->options.chained
                            ? _("--chained needs two lines, or one and --start-order")
                            : _("the counts add up to 0"));
    if (read && source->finish)
        source->finish(input, &remarks->notes);
    const Progress rest = progress_part(progress, share_done(input, 1), 1);
    Result *result =
        read ? audit_result(audit, progress_is_cancelled(progress), &rest, error) : NULL;
    if (source->close)
        source->close(input->state);
    audit_free(audit);
    return result;
}
