#include "ui/dialogs/auditor.h"

#include "ui/widgets/draw.h"
#include "ui/widgets/form.h"
#include "ui/widgets/picker.h"

enum { BOX_WIDTH = 60 };

typedef struct {
    Dialog dialog;
    AuditOrder order;
    int field_row;    /* of the form below, where a chosen field is filled in */
    LogFields fields; /* to choose from, once the audit has been refused */
    Picker list;
    bool stopping;
} Auditor;

static void draw(const Lab *lab, const Dialog *dialog, Canvas *canvas)
{
    const Auditor *auditor = (const Auditor *)dialog;
    Rect inside =
        rect_inset(dialog_frame(canvas, BOX_WIDTH, 4 + auditor->fields.count, "Audit"), 2, 1);
    GROWING(sheet);
    if (auditor->fields.count == 0) {
        sheet_draw(canvas, rect_take_top(&inside, 1),
                   auditor->stopping ? "Stopping..." : "Reading...", 0);
        draw_progress(canvas, rect_take_top(&inside, 1),
                      tasks_state(lab->tasks, &task_audit).progress);
        return;
    }
    sheet_draw(canvas, rect_take_top(&inside, 2), "Which field holds the shuffled deck?", 0);
    for (int i = 0; i < auditor->fields.count; i++)
        writer_add(&sheet, "%s\t\n", auditor->fields.names[i].text);
    picker_draw(auditor->list, canvas, inside, sheet.text, 0);
}

static void start(Lab *lab, Auditor *auditor)
{
    auditor->fields.count = 0;
    auditor->dialog.keys = KEY_HINT("Esc", "stop, and judge what has been read");
    tasks_start(lab->tasks, &task_audit, &auditor->order);
}

static void handle(Lab *lab, Dialog *dialog, Event event)
{
    Auditor *auditor = (Auditor *)dialog;
    if (event.key == PRESS_ESCAPE) {
        dialog->closed = auditor->stopping || auditor->fields.count > 0;
        auditor->stopping = true;
        tasks_stop(lab->tasks, &task_audit);
    } else if (auditor->fields.count > 0 && picker_handle(&auditor->list, event)) {
        auditor->order.field = auditor->fields.names[auditor->list.selected];
        line_edit_set(&((Form *)dialog->below)->fields[auditor->field_row].edit,
                      auditor->order.field.text, false);
        start(lab, auditor);
    }
}

static void show(Lab *lab, const Auditor *auditor, AuditAnswer *answer)
{
    GROWING(told);
    for (int i = 0; i < answer->remarks.notes.count; i++)
        writer_add(&told, "%s%s", i ? "; " : "", answer->remarks.notes.lines[i].message);
    const bool placed = result_covers(answer->audit->result, COVERS_PLACES);
    lab_keep_audit(lab, answer->audit);
    lab_show_audit(lab, answer->audit->result,
                   auditor->order.source->read ? path_name(auditor->order.path.text)
                                               : "your games");
    answer->audit = NULL;
    lab_show(lab, placed ? &view_positions : &view_hands);
    lab_say(lab, "%s%su goes back to your own sequence.", told.text, told.length ? ". " : "");
}

static void tend(Lab *lab, Dialog *dialog)
{
    Auditor *auditor = (Auditor *)dialog;
    Form *form = (Form *)dialog->below;
    AuditAnswer *answer = tasks_state(lab->tasks, &task_audit).answer;
    if (!answer || auditor->fields.count > 0)
        return;
    if (answer->audit->result) {
        show(lab, auditor, answer);
        dialog->closed = form->dialog.closed = true;
    } else if (answer->remarks.fields.asked) {
        auditor->fields = answer->remarks.fields;
        auditor->list = (Picker){auditor->fields.count, 0};
        dialog->keys =
            KEY_HINT("Enter", "audit it") KEY_HINT("up/down", "choose") KEY_HINT("Esc", "back");
    } else {
        form->remark = answer->error;
        form->remark_is_bad = dialog->closed = true;
    }
}

static void release(Lab *lab, Dialog *dialog)
{
    (void)dialog;
    tasks_drop(lab->tasks, &task_audit);
}

void auditor_open(Lab *lab, const AuditOrder *order, int field_row)
{
    static const Dialog kind = {.draw = draw, .handle = handle, .release = release, .tend = tend};
    Auditor *auditor = dialog_open(&lab->dialog, sizeof *auditor, &kind);
    auditor->order = *order;
    auditor->field_row = field_row;
    start(lab, auditor);
}
