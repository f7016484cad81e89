#include "io/audit_files.h"

static bool is_program(const char *path)
{
    static const char *const endings[] = {".js", ".mjs", ".ts", ".py", ".c"};
    for (int i = 0; i < COUNT_OF(endings); i++)
        if (text_ends_with(path, endings[i]))
            return true;
    return false;
}

static bool read_file(const AuditFiles *files, void *state, const char *path, const Watch *watch,
                      Error *error)
{
    const Source file = source_open(path, files->encoding, error);
    if (!file.stream)
        return false;
    const bool read = files->source->read(state, file, watch, error);
    source_close(file);
    if (!read && is_program(path))
        error_set(error,
                  "%s: this looks like a program; run it, and pipe the decks that it prints into "
                  "'shufflelab audit'",
                  path);
    return read;
}

Result *audit_files(const AuditFiles *files, const Settings *settings, const Watch *watch,
                    Notes *notes, Error *error)
{
    Settings covered = *settings;
    covered.coverage = files->source->coverage;
    Audit *audit = audit_create(&covered);
    void *state = files->source->open(&files->options, audit, error);
    bool read = state != NULL;
    for (int i = 0; read && i < files->count && !watch_is_cancelled(watch); i++)
        read = read_file(files, state, files->paths[i], watch, error);
    if (read && !audit_cards(audit))
        read = FAIL(error, watch_is_cancelled(watch)
                               ? "interrupted before any deck was read"
                               : "--chained needs two lines, or one and --start-order");
    if (read)
        files->source->tell(state, notes);
    Result *result = read ? audit_result(audit, watch_is_cancelled(watch), error) : NULL;
    if (state)
        files->source->close(state);
    audit_free(audit);
    return result;
}
