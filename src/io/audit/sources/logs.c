/* Logs of decks, or of their top cards. */
#include <stdlib.h>

#include "base/memory.h"
#include "io/audit/audit_source.h"

typedef struct {
    const SourceContext *input;
    Log *log;
} Logs;

static bool has_enough(const SourceContext *input)
{
    return input->options.most_decks > 0 && *input->decks == input->options.most_decks;
}

/* Once there are enough decks it returns false, which stops the reader. */
static bool take_deck(const AuditForm *form, const uint16_t *order, uint64_t line, void *context,
                      Error *error)
{
    const SourceContext *input = context;
    if (!audit_has_begun(input->audit) && !audit_begin(input->audit, form, error))
        return false;
    audit_add_deck(input->audit, order, line);
    ++*input->decks;
    return !has_enough(input);
}

static void *open_logs(const SourceContext *input, Error *error)
{
    const Logs logs = {input,
                       log_create(input->options, input->arena, take_deck, (void *)input, error)};
    return logs.log ? NEW_COPY(&logs) : NULL;
}

static bool read_log(void *state, Source file, const Progress *progress, Error *error)
{
    const Logs *logs = state;
    return has_enough(logs->input) ||
           log_read(logs->log, file, progress, logs->input->doubt, error) ||
           has_enough(logs->input);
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
