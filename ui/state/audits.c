#include "ui/state/audits.h"

#include <stdlib.h>

void audits_free(KeptAudit *audit)
{
    while (audit) {
        KeptAudit *earlier = audit->earlier;
        result_free(audit->result);
        arena_release(&audit->arena);
        free(audit);
        audit = earlier;
    }
}
