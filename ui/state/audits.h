/* The audits that the laboratory has shown, as a linked list. Undo may return to any, so all are
 * kept until it ends. */
#pragma once

#include "base/files/path.h"
#include "io/audit/audit_files.h"
#include "io/log/formats/pattern.h"

/* What the audit's form asks for. */
typedef struct {
    Settings settings;
    const AuditSource *source;
    LogOptions options; /* but for its texts, which are these; an empty one is not given */
    Path path;
    Label argument, field, start_field;
    char pattern[MAX_PATTERN_BYTES + 2];
} AuditInput;

typedef struct KeptAudit KeptAudit;
struct KeptAudit {
    Result *result; /* the latest, or NULL before the first deck */
    AuditJob *job;  /* that makes it, or NULL; only its task may touch it while that is busy */
    KeptAudit *earlier;
    /* For an audit from the form, the job and all that it points at: */
    AuditJob own_job;
    AuditInput input;
    const char *path;
};

/* Adds an audit that shares `result`, which may be NULL. */
KeptAudit *audits_add(KeptAudit **audits, const Result *result);

/* Adds an audit whose job is ready to start. */
KeptAudit *audits_add_input(KeptAudit **audits, const AuditInput *input);

void audits_free(KeptAudit *audits);
