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

static const char *if_given(const char *text)
{
    return *text ? text : NULL;
}

KeptAudit *audits_add_input(KeptAudit **audits, const AuditInput *input)
{
    KeptAudit *audit = audits_add(audits, NULL);
    audit->input = *input;
    input = &audit->input;
    audit->path = input->path.text;
    audit->job = &audit->own_job;
    audit->job->settings = input->settings;
    AuditFiles *files = &audit->job->files;
    *files = (AuditFiles){input->source, input->argument.text, input->options,
                          .paths = &audit->path, .count = 1};
    files->options.field = if_given(input->field.text);
    files->options.start_field = if_given(input->start_field.text);
    files->options.pattern = if_given(input->pattern);
    return audit;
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
