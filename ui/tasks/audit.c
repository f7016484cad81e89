#include "ui/tasks/audit.h"

#include <stdlib.h>

#include "base/memory.h"
#include "ui/tasks/task.h"

static const char *if_given(const char *text)
{
    return *text ? text : NULL;
}

static bool work(Task *task, const void *data, const Watch *watch, Error *error)
{
    (void)error;
    const AuditOrder *order = data;
    const char *path = order->path.text;
    AuditFiles files = {order->source, order->argument.text, order->options, .paths = &path,
                        .count = 1};
    files.options.field = if_given(order->field.text);
    files.options.start_field = if_given(order->start_field.text);
    files.options.pattern = if_given(order->pattern);
    AuditAnswer *answer = NEW(AuditAnswer);
    answer->audit = NEW(KeptAudit);
    answer->audit->result = audit_files(&files, &order->settings, &answer->audit->pool, watch,
                                        &answer->remarks, &answer->error);
    task_post(task, answer);
    return true;
}

static void discard(void *answer)
{
    audits_free(((AuditAnswer *)answer)->audit);
    free(answer);
}

const TaskKind task_audit = {sizeof(AuditOrder), work, discard, .follows_screen = false};
