/* The audits made in the laboratory, as a linked list. Undo may return to any, so all are kept. */
#pragma once

#include "run/result.h"

typedef struct KeptAudit KeptAudit;
struct KeptAudit {
    Result *result; /* or NULL */
    Arena arena;    /* owns what the result points at */
    KeptAudit *earlier;
};

/* Frees the audit and all the earlier ones. */
void audits_free(KeptAudit *audit);
