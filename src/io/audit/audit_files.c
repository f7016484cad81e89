#include "io/audit/audit_files.h"

static bool is_program(const char *path)
{
    static const char *const endings[] = {".js", ".mjs", ".ts", ".py", ".c"};
    for (int i = 0; i < COUNT_OF(endings); i++)
        if (text_ends_with(path, endings[i]))
            return true;
    return false;
}

static bool read_file(const AuditFiles *files, void *state, const char *path,
                      const Progress *progress, Error *error)
{
    const Source file = source_open(path, files->encoding, error);
    if (!file.stream)
        return false;
    const bool read = files->source->read(state, file, progress, error);
    source_close(file);
    if (!read && is_program(path))
        error_set(error,
                  _("%s: this looks like a program; run it, and pipe the decks that it prints into "
                    "'shufflelab audit'"),
                  path);
    return read;
}

static bool check_options(const AuditFiles *files, Error *error)
{
    const LogOptions *log = &files->options;
    const struct {
        bool given;
        const char *name;
    } options[] = {{log->chained, "chained"},    {log->start_order, "start-order"},
                   {log->field, "field"},        {log->start_field, "start-field"},
                   {log->pattern, "pattern"},    {log->counted, "counted"},
                   {log->unordered, "unordered"}};
    for (int i = 0; files->source != &source_logs && i < COUNT_OF(options); i++)
        if (options[i].given)
            return FAIL(error, _("--%s means nothing with --%s"), options[i].name,
                        files->source->option);
    return files->source->has_places || log->cards || log->list ||
           FAIL(error, _("--%s needs the deck: give its size with -n, or its list with --deck"),
                files->source->option);
}

Result *audit_files(const AuditFiles *given, const Settings *settings, Arena *arena,
                    const Progress *progress, AuditRemarks *remarks, Error *error)
{
    AuditFiles all = *given;
    const AuditFiles *files = &all;
    all.options.list = settings->list;
    all.options.hand = settings->hand;
    all.options.needs_names = settings->game_spec.count > 0;
    Audit *audit = audit_create(settings, arena);
    const SourceContext input = {audit, arena, files->options, files->argument, &remarks->fields};
    void *state = check_options(files, error) ? files->source->open(&input, error) : NULL;
    bool read = state != NULL;
    for (int i = 0;
         read && files->source->read && i < files->count && !progress_is_cancelled(progress); i++) {
        const Progress part =
            progress_part(progress, (double)i / files->count, (i + 1.0) / files->count);
        read = read_file(files, state, files->paths[i], &part, error);
    }
    if (read && !audit_has_begun(audit))
        read =
            FAIL(error, progress_is_cancelled(progress) ? _("interrupted before any deck was read")
                        : files->options.chained
                            ? _("--chained needs two lines, or one and --start-order")
                            : _("the counts add up to 0"));
    if (read && files->source->finish)
        files->source->finish(state, &remarks->notes);
    Result *result = read ? audit_result(audit, progress_is_cancelled(progress), error) : NULL;
    if (state)
        files->source->close(state);
    audit_free(audit);
    return result;
}
