#include "ui/state/audits.h"

#include <stdlib.h>

#include "base/memory.h"

KeptAudit *audits_add(KeptAudit **audits, const Result *result)
{
    KeptAudit *audit = NEW(KeptAudit);
    audit->result = result ? result_share(result) : NULL;
    audit->earlier = *audits;
    return *audits = audit;
}

void audits_free(KeptAudit *audits)
{
    for (KeptAudit *audit; (audit = audits); free(audit)) {
        audits = audit->earlier;
        result_free(audit->result);
        result_free(audit->own_job.result);
        arena_release(&audit->own_job.arena);
    }
}
