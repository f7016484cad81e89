/* Logs of whole decks. */
#include <stdlib.h>

#include "io/audit_source.h"

static bool take_deck(const uint16_t *order, int cards, void *audit, Error *error)
{
    return audit_add_deck(audit, order, cards, error);
}

static void *open_log(const LogOptions *options, Audit *audit, Error *error)
{
    return log_create(*options, take_deck, audit, error);
}

static bool read_log(void *log, Source file, const Watch *watch, Error *error)
{
    return log_read(log, file, watch, error);
}

static void tell(const void *log, Notes *notes)
{
    log_tell(log, notes);
}

const AuditSource source_logs = {COVERS_DECKS | COVERS_REPEATS, open_log, read_log, tell, free};
