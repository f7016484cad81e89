/* Logs of decks, or of their top cards. */
#include <stdlib.h>

#include "base/memory.h"
#include "io/audit/audit_source.h"

typedef struct {
    const SourceContext *input;
    Log *log;
} Logs;

static bool take_deck(const AuditForm *form, const uint16_t *order, uint64_t line, void *audit,
                      Error *error)
{
    if (!audit_has_begun(audit) && !audit_begin(audit, form, error))
        return false;
    audit_add_deck(audit, order, line);
    return true;
}

static void *open_logs(const SourceContext *input, Error *error)
{
    const Logs logs = {input,
                       log_create(input->options, input->arena, take_deck, input->audit, error)};
    return logs.log ? NEW_COPY(&logs) : NULL;
}

static bool read_log(void *state, Source file, const Progress *progress, Error *error)
{
    const Logs *logs = state;
    return log_read(logs->log, file, progress, logs->input->fields, error);
}

static void finish(void *state, Notes *notes)
{
    const Logs *logs = state;
    audit_label(logs->input->audit, log_labels(logs->log));
    describe_log(logs->log, notes);
}

static void close_logs(void *state)
{
    log_free(((Logs *)state)->log);
    free(state);
}

const AuditSource source_logs = {NULL, true, open_logs, read_log, finish, close_logs};
