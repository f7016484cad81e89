/* Logs of decks, or of their top cards. */
#include <stdlib.h>

#include "base/memory.h"
#include "io/audit/audit_source.h"

typedef struct {
    const AuditInput *input;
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

static void *open_logs(const AuditInput *input, Error *error)
{
    const Logs logs = {input,
                       log_create(input->options, input->pool, take_deck, input->audit, error)};
    return logs.log ? NEW_COPY(&logs) : NULL;
}

static bool read_log(void *state, Source file, const Watch *watch, Error *error)
{
    const Logs *logs = state;
    return log_read(logs->log, file, watch, logs->input->fields, error);
}

static void finish(void *state, Notes *notes)
{
    const Logs *logs = state;
    audit_label(logs->input->audit, log_labels(logs->log));
    log_tell(logs->log, notes);
}

static void close_logs(void *state)
{
    log_free(((Logs *)state)->log);
    free(state);
}

const AuditSource source_logs = {NULL, COVERS_DECKS, true, open_logs, read_log, finish, close_logs};
