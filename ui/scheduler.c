#include "ui/scheduler.h"

#include "ui/state/exports.h"

/* The task that works beside the run, or NULL. The mixing curve also finds the advised repair. */
static const TaskKind *second_task(const Lab *lab)
{
    const Curve *curve = tasks_state(lab->tasks, &task_curve).output;
    if (lab_awaited_export(lab) == &topic_curve)
        return &task_curve;
    if (lab->view->task &&
        (lab->view->task == &task_curve || !tasks_state(lab->tasks, lab->view->task).output))
        return lab->view->task;
    return lab_needs_repair(lab) && !(curve && curve->repaired) ? &task_curve : NULL;
}

static void steer(Lab *lab)
{
    const bool watched = !lab->switches.full_speed && !lab_awaited_export(lab);
    const TaskKind *const wanted[] = {lab_is_live(lab)  ? &task_audit
                                      : lab->work.audit ? NULL
                                                        : &task_run,
                                      lab->work.audit ? NULL : second_task(lab)};
    tasks_steer(lab->tasks, wanted, &lab->work.settings,
                lab->switches.paused ? PACE_HELD
                : watched            ? PACE_WATCHED
                                     : PACE_FULL);
}

/* A refusal that comes before any deck is for whoever asked for the audit to show. */
static void collect_audit(Lab *lab)
{
    const TaskState state = tasks_state(lab->tasks, &task_audit);
    KeptAudit *audit = lab->reading;
    if (state.output != audit->result) {
        result_free(audit->result);
        audit->result = result_share(state.output);
    }
    if (state.busy)
        return;
    lab->reading = NULL;
    if (audit->result && !audit->job->result)
        lab_warn(lab, &audit->job->error);
    lab->quit |= !audit->result && audit->job == lab->launched && lab->work.audit == audit;
}

bool lab_schedule(Lab *lab)
{
    Error error = {""};
    const bool news = tasks_collect(lab->tasks, &error);
    if (lab->reading)
        collect_audit(lab);
    lab_take_result(lab);
    if (*error.message)
        lab_warn(lab, &error);
    const Topic *awaited = lab_awaited_export(lab);
    pins_update(&lab->pins, lab->tasks,
                lab->result && (lab->view->topic == &topic_pins || awaited == &topic_pins));
    lab_export_if_due(lab);
    if (lab->dialog && lab->dialog->update) {
        lab->dialog->update(lab, lab->dialog);
        lab_remove_closed_dialogs(lab);
    }
    steer(lab);
    return news;
}
