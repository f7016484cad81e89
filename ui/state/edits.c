#include "ui/state/edits.h"
#include "run/advice/mixing.h"

static bool fail_full(Error *error)
{
    return FAIL(error, _("the sequence has reached the limit of %d steps"), MAX_STEPS);
}

static void commit(Lab *lab, const Work *work)
{
    Error error;
    if (!lab_change(lab, work, &error))
        lab_warn(lab, &error);
}

const Step *edit_selected(Lab *lab)
{
    const Sequence *sequence = &lab->work.settings.sequence;
    if (sequence->length > 0)
        return sequence_row(sequence, lab->work.row);
    lab_notify(lab, _("There are no steps yet; press a to add one."));
    return NULL;
}

void edit_add(Lab *lab, const Move *move)
{
    Work work = lab->work;
    Error error;
    work.row += work.settings.sequence.length > 0;
    if (sequence_insert(&work.settings.sequence, work.row, move, &move_mash) || fail_full(&error))
        commit(lab, &work);
    else
        lab_warn(lab, &error);
}

void edit_count(Lab *lab, int by)
{
    const Step *step = edit_selected(lab);
    if (!step)
        return;
    if (step->count + by < 1) {
        lab_notify(lab, _("It is done only once; press d to delete it."));
        return;
    }
    Work work = lab->work;
    work.settings.sequence.steps[step - lab->work.settings.sequence.steps].count += by;
    commit(lab, &work);
}

bool edit_replace_row(Lab *lab, const Step *steps, int length, Error *error)
{
    Work work = lab->work;
    return (sequence_splice(&work.settings.sequence, work.row, 1, steps, length) ||
            fail_full(error)) &&
           lab_change(lab, &work, error);
}

void edit_delete(Lab *lab)
{
    Error error;
    if (edit_selected(lab) && !edit_replace_row(lab, NULL, 0, &error))
        lab_warn(lab, &error);
}

void edit_clear(Lab *lab)
{
    if (!edit_selected(lab))
        return;
    Work work = lab->work;
    work.settings.sequence.length = 0;
    commit(lab, &work);
    lab_notify(lab, _("Cleared; press u to undo."));
}

void edit_move(Lab *lab, int by)
{
    const Step *step = edit_selected(lab);
    Work work = lab->work;
    work.row += by;
    if (!step || work.row < 0 || work.row >= sequence_rows(&work.settings.sequence))
        return;
    sequence_splice(&work.settings.sequence, lab->work.row, 1, NULL, 0);
    sequence_splice(&work.settings.sequence, work.row, 0, step, 1 + step->inner);
    commit(lab, &work);
}

void edit_repair(Lab *lab)
{
    const Curve *curve = tasks_state(lab->tasks, &task_curve).output;
    if (!curve || !curve->repair.found || (lab->view != &view_mixing && !lab_repair(lab))) {
        lab_notify(lab, curve && curve->repaired && !curve->repair.found
                            ? _("There is no change to one step to advise; b searches further.")
                            : _("Mixing shows the cheapest change; press R again to make it."));
        lab_show(lab, &view_mixing);
        return;
    }
    Work work = lab->work;
    Sequence *sequence = &work.settings.sequence;
    work.row = curve->repair.row;
    sequence->steps[sequence_row(sequence, work.row) - sequence->steps].count =
        curve->repair.repeats;
    if (curve->repair.repeats == 0)
        sequence_splice(sequence, work.row, 1, NULL, 0);
    commit(lab, &work);
    lab_notify(lab, _("Changed; press u to undo."));
}
