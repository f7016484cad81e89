/* Logs of decks, or of their top cards. The state is the Log. */
#include "io/audit/audit_source.h"

static bool has_enough(const SourceContext *input)
{
    return input->options.most_decks > 0 && input->decks == input->options.most_decks;
}

/* Once there are enough decks it returns false, which stops the reader. */
static bool take_deck(const AuditForm *form, const uint16_t *order, uint64_t line, void *context,
                      Error *error)
{
    SourceContext *input = context;
    if (!audit_has_begun(input->audit) && !audit_begin(input->audit, form, error))
        return false;
    audit_add_deck(input->audit, order, line);
    input->decks++;
    return !has_enough(input);
}

static bool open_logs(SourceContext *input, Error *error)
{
    input->state = log_create(input->options, input->arena, take_deck, input, error);
    return input->state != NULL;
}

static bool read_log(SourceContext *input, Source file, Error *error)
{
    return has_enough(input) || log_read(input->state, file, file.progress, input->doubt, error) ||
           has_enough(input);
}

static void finish(const SourceContext *input, Notes *notes)
{
    audit_label(input->audit, log_labels(input->state));
    describe_log(input->state, notes);
}

static void close_logs(void *log)
{
    log_free(log);
}

const AuditSource source_logs = {NULL, true, open_logs, read_log, finish, close_logs};
