/* The audits that the laboratory has shown, as a linked list. Undo may return to any, so all are
 * kept until it ends. */
#pragma once

#include "io/audit/audit_files.h"

typedef struct KeptAudit KeptAudit;
struct KeptAudit {
    Result *result; /* the latest, or NULL before the first deck */
    AuditJob *job;  /* that makes it, or NULL; only its task may touch it while that is busy */
    KeptAudit *earlier;
    AuditJob own_job; /* for an audit from the form */
};

/* Adds an audit that shares `result`, which may be NULL. */
KeptAudit *audits_add(KeptAudit **audits, const Result *result);

void audits_free(KeptAudit *audits);
