/* Runs the AuditJob that its input points at. It posts the Result, and from a pipe also each
 * Result on the way. */
#include "io/audit/audit_files.h"
#include "ui/tasks/task.h"

static void post(void *task, Result *result)
{
    task_post(task, result);
}

static bool work(Task *task, const void *input, const Progress *progress, Error *error)
{
    (void)error; /* the job keeps its own */
    AuditJob *job = *(AuditJob *const *)input;
    job->files.show = audit_files_are_piped(&job->files) ? post : NULL;
    job->files.context = task;
    job->result =
        audit_files(&job->files, &job->settings, &job->arena, progress, &job->remarks, &job->error);
    if (job->result)
        task_post(task, result_share(job->result));
    return true;
}

const TaskKind task_audit = {sizeof(AuditJob *), work, result_free, .may_be_endless = true};
