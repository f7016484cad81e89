#include "ui/dialogs/auditor.h"

#include "ui/widgets/draw.h"
#include "ui/widgets/form.h"
#include "ui/widgets/picker.h"

enum { BOX_WIDTH = 60 };

typedef struct {
    Dialog dialog;
    AuditInput input;
    KeptAudit *audit;
    int field_row;    /* of the form below, where a chosen field is filled in */
    LogFields fields; /* to choose from, once the audit has been refused */
    Picker list;
    bool stopping;
} Auditor;

static void draw(const Lab *lab, const Dialog *dialog, Canvas *canvas)
{
    const Auditor *auditor = (const Auditor *)dialog;
    Rect inside =
        rect_inset(dialog_frame(canvas, BOX_WIDTH, 4 + auditor->fields.count, _("Audit")), 2, 1);
    GROWING(sheet);
    if (auditor->fields.count == 0) {
        sheet_draw(canvas, rect_take_top(&inside, 1),
                   auditor->stopping                        ? _("Stopping...")
                   : path_is_pipe(auditor->input.path.text) ? _("Waiting for decks...")
                                                            : _("Reading..."),
                   0);
        draw_progress(canvas, rect_take_top(&inside, 1),
                      tasks_state(lab->tasks, &task_audit).progress);
        return;
    }
    sheet_draw(canvas, rect_take_top(&inside, 2), _("Which field holds the shuffled deck?"), 0);
    for (int i = 0; i < auditor->fields.count; i++)
        writer_add(&sheet, "%s\t\n", auditor->fields.names[i].text);
    picker_draw(auditor->list, canvas, inside, sheet.text, 0);
}

static void start(Lab *lab, Auditor *auditor)
{
    auditor->fields.count = 0;
    auditor->dialog.keys = N_("<b>Esc</b> stop, and judge what has been read");
    auditor->audit = audits_add_input(&lab->audits, &auditor->input);
    lab_start_audit(lab, auditor->audit);
}

static void handle(Lab *lab, Dialog *dialog, Event event)
{
    Auditor *auditor = (Auditor *)dialog;
    if (event.key == PRESS_ESCAPE) {
        dialog->closed = auditor->stopping || auditor->fields.count > 0;
        auditor->stopping = true;
        tasks_stop(lab->tasks, &task_audit);
    } else if (auditor->fields.count > 0 && picker_handle(&auditor->list, event)) {
        auditor->input.field = auditor->fields.names[auditor->list.selected];
        line_edit_set(&((Form *)dialog->below)->fields[auditor->field_row].edit,
                      auditor->input.field.text, false);
        start(lab, auditor);
    }
}

static void show(Lab *lab, const Auditor *auditor)
{
    const KeptAudit *audit = auditor->audit;
    GROWING(told);
    for (int i = 0; !lab->reading && i < audit->job->remarks.notes.count; i++)
        writer_add(&told, "%s%s", i ? "; " : "", audit->job->remarks.notes.lines[i].message);
    lab_show_audit(lab, audit,
                   auditor->input.source->read ? path_name(audit->path) : _("your games"));
    lab_show(lab, result_covers(audit->result, COVERS_PLACES) ? &view_positions : &view_hands);
    if (told.length > 0)
        lab_notify(lab, _("%s. u goes back to your own sequence."), told.text);
    else
        lab_notify(lab, _("u goes back to your own sequence."));
}

static void update(Lab *lab, Dialog *dialog)
{
    Auditor *auditor = (Auditor *)dialog;
    Form *form = (Form *)dialog->below;
    const AuditJob *job = auditor->audit->job;
    if (auditor->audit->result && (!lab->reading || path_is_pipe(auditor->audit->path))) {
        show(lab, auditor);
        dialog->closed = form->dialog.closed = true;
    } else if (lab->reading || auditor->fields.count > 0) {
        return;
    } else if (job->remarks.fields.asked) {
        auditor->fields = job->remarks.fields;
        auditor->list = (Picker){auditor->fields.count, 0};
        dialog->keys = N_("<b>Enter</b> audit it  <b>up/down</b> choose  <b>Esc</b> back");
    } else {
        form->remark = job->error;
        form->remark_is_bad = dialog->closed = true;
    }
}

static void release(Lab *lab, Dialog *dialog)
{
    if (((Auditor *)dialog)->audit == lab->work.audit)
        return;
    tasks_drop(lab->tasks, &task_audit);
    lab->reading = NULL;
}

void auditor_open(Lab *lab, const AuditInput *input, int field_row)
{
    static const Dialog kind = {
        .draw = draw, .handle = handle, .release = release, .update = update};
    Auditor *auditor = dialog_open(&lab->dialog, sizeof *auditor, &kind);
    auditor->input = *input;
    auditor->field_row = field_row;
    start(lab, auditor);
}
