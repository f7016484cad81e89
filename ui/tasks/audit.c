#include "ui/tasks/audit.h"

#include <stdlib.h>

#include "base/memory.h"
#include "ui/tasks/task.h"

static const char *if_given(const char *text)
{
    return *text ? text : NULL;
}

static bool work(Task *task, const void *data, const Progress *progress, Error *error)
{
    (void)error;
    const AuditInput *input = data;
    const char *path = input->path.text;
    AuditFiles files = {input->source, input->argument.text, input->options, .paths = &path,
                        .count = 1};
    files.options.field = if_given(input->field.text);
    files.options.start_field = if_given(input->start_field.text);
    files.options.pattern = if_given(input->pattern);
    AuditOutput *output = NEW(AuditOutput);
    output->audit = NEW(KeptAudit);
    output->audit->result = audit_files(&files, &input->settings, &output->audit->arena, progress,
                                        &output->remarks, &output->error);
    task_post(task, output);
    return true;
}

static void discard(void *output)
{
    audits_free(((AuditOutput *)output)->audit);
    free(output);
}

const TaskKind task_audit = {sizeof(AuditInput), work, discard, .follows_screen = false};
