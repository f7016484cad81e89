/* Audits that were made in the laboratory. Undo may come back to any, so all are kept. */
#pragma once

#include "run/result.h"

typedef struct KeptAudit KeptAudit;
struct KeptAudit {
    Result *result; /* or NULL */
    Arena arena;    /* that it points into */
    KeptAudit *earlier;
};

/* With all the earlier ones. */
void audits_free(KeptAudit *audit);
