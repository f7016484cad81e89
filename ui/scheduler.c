#include "ui/scheduler.h"

#include "ui/state/exports.h"

/* What runs beside the run. The curve is where a remedy comes from. */
static const TaskKind *second_task(const Lab *lab)
{
    const Curve *curve = tasks_state(lab->tasks, &task_curve).answer;
    if (lab_awaited_export(lab) == &topic_curve)
        return &task_curve;
    if (lab->view->task &&
        (lab->view->task == &task_curve || !tasks_state(lab->tasks, lab->view->task).answer))
        return lab->view->task;
    return lab_needs_remedy(lab) && !(curve && curve->repaired) ? &task_curve : NULL;
}

static void steer(Lab *lab)
{
    const bool watched = !lab->switches.full_speed && !lab_awaited_export(lab);
    const TaskKind *const wanted[] = {lab->work.audit ? NULL : &task_run,
                                      lab->work.audit ? NULL : second_task(lab)};
    tasks_steer(lab->tasks, wanted, &lab->work.settings,
                lab->switches.paused ? PACE_HELD
                : watched            ? PACE_WATCHED
                                     : PACE_FULL);
}

bool lab_tend(Lab *lab)
{
    Error error = {""};
    const bool news = tasks_collect(lab->tasks, &error);
    lab->result = lab->work.audit ? lab->work.audit : tasks_state(lab->tasks, &task_run).answer;
    if (*error.message)
        lab_warn(lab, &error);
    const Topic *awaited = lab_awaited_export(lab);
    pins_tend(&lab->pins, lab->tasks,
              lab->result && (lab->view->topic == &topic_pins || awaited == &topic_pins));
    lab_tend_export(lab);
    if (news && lab->dialog && lab->dialog->tend) {
        lab->dialog->tend(lab, lab->dialog);
        dialogs_remove_closed(lab, &lab->dialog);
    }
    steer(lab);
    return news;
}
