#include "ui/dialogs/auditor.h"

#include "ui/widgets/draw.h"
#include "ui/widgets/form.h"
#include "ui/widgets/picker.h"

enum { BOX_WIDTH = 60 };

typedef struct {
    Dialog dialog;
    AuditInput input;
    KeptAudit *audit;
    int field_row;         /* of the form below, where a chosen field is filled in */
    const LogDoubt *doubt; /* the question to answer, or NULL while it reads */
    Picker list;
    bool stopping;
} Auditor;

static void draw_question(const Auditor *auditor, Canvas *canvas)
{
    const LogDoubt *doubt = auditor->doubt;
    GROWING(question);
    GROWING(answers);
    if (*doubt->line.text)
        writer_add(&question, "<faint>%s</faint>\n\n",
                   text_shorten(doubt->line.text, BOX_WIDTH - 6).text);
    writer_add(&question, "%s", doubt->question.message);
    for (int i = 0; i < auditor->list.count; i++)
        writer_add(&answers, "%s\t\n", doubt_words(doubt, i));
    const int height = sheet_height(question.text, BOX_WIDTH - 6) + 1;
    Rect inside = rect_inset(
        dialog_frame(canvas, BOX_WIDTH, 2 + height + auditor->list.count, _("Audit")), 2, 1);
    sheet_draw(canvas, rect_take_top(&inside, height), question.text, 0);
    picker_draw(auditor->list, canvas, inside, answers.text, 0);
}

static void draw(const Lab *lab, const Dialog *dialog, Canvas *canvas)
{
    const Auditor *auditor = (const Auditor *)dialog;
    if (auditor->doubt) {
        draw_question(auditor, canvas);
        return;
    }
    Rect inside = rect_inset(dialog_frame(canvas, BOX_WIDTH, 4, _("Audit")), 2, 1);
    sheet_draw(canvas, rect_take_top(&inside, 1),
               auditor->stopping                        ? _("Stopping...")
               : path_is_pipe(auditor->input.path.text) ? _("Waiting for decks...")
                                                        : _("Reading..."),
               0);
    draw_progress(canvas, rect_take_top(&inside, 1), tasks_state(lab->tasks, &task_audit).progress);
}

static void start(Lab *lab, Auditor *auditor)
{
    auditor->doubt = NULL;
    auditor->dialog.keys = N_("<b>Esc</b> stop, and judge what has been read");
    auditor->audit = audits_add_input(&lab->audits, &auditor->input);
    lab_start_audit(lab, auditor->audit);
}

static void handle(Lab *lab, Dialog *dialog, Event event)
{
    Auditor *auditor = (Auditor *)dialog;
    if (event.key == PRESS_ESCAPE) {
        dialog->closed = auditor->stopping || auditor->doubt;
        auditor->stopping = true;
        tasks_stop(lab->tasks, &task_audit);
    } else if (auditor->doubt && picker_handle(&auditor->list, event)) {
        AuditInput *input = &auditor->input;
        input->options.hand = input->settings.hand;
        doubt_settle(auditor->doubt, auditor->list.selected, &input->options);
        input->settings.hand = input->options.hand;
        if (input->options.field) {
            input->field = label_of("%s", input->options.field);
            line_edit_set(&((Form *)dialog->below)->fields[auditor->field_row].edit,
                          input->field.text, false);
        }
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
    } else if (lab->reading || auditor->doubt) {
        return;
    } else if (doubt_answers(&job->remarks.doubt) > 0 && !path_is_pipe(auditor->input.path.text)) {
        auditor->doubt = &job->remarks.doubt;
        auditor->list = (Picker){doubt_answers(auditor->doubt), 0};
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
    Auditor *auditor = lab_push_dialog(lab, sizeof *auditor, &kind);
    auditor->input = *input;
    auditor->field_row = field_row;
    start(lab, auditor);
}
