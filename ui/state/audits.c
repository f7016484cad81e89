#include "ui/state/audits.h"

#include <stdlib.h>

void audits_free(KeptAudit *audit)
{
    while (audit) {
        KeptAudit *earlier = audit->earlier;
        result_free(audit->result);
        deck_pool_release(&audit->pool);
        free(audit);
        audit = earlier;
    }
}
