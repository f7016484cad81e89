#include "ui/dialogs/auditor.h"

#include "ui/widgets/draw.h"
#include "ui/widgets/form.h"
#include "ui/widgets/picker.h"

enum { BOX_WIDTH = 60 };

typedef struct {
    Dialog dialog;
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
    const char *state = audit_files_are_piped(&auditor->audit->job->files)
                            ? _("Waiting for decks...")
                            : _("Reading...");
    sheet_draw(canvas, rect_take_top(&inside, 1), auditor->stopping ? _("Stopping...") : state, 0);
    draw_progress(canvas, rect_take_top(&inside, 1), tasks_state(lab->tasks, &task_audit).progress);
}

static void start(Lab *lab, Auditor *auditor, const AuditFiles *files, const Settings *settings)
{
    KeptAudit *audit = auditor->audit = audits_add(&lab->audits, NULL);
    audit->job = &audit->own_job;
    audit->job->files = *files;
    audit->job->settings = *settings;
    auditor->doubt = NULL;
    auditor->dialog.keys = N_("<b>Esc</b> stop, and judge what has been read");
    lab_start_audit(lab, audit);
}

static void handle(Lab *lab, Dialog *dialog, Event event)
{
    Auditor *auditor = (Auditor *)dialog;
    if (event.key == PRESS_ESCAPE) {
        dialog->closed = auditor->stopping || auditor->doubt;
        auditor->stopping = true;
        tasks_stop(lab->tasks, &task_audit);
    } else if (auditor->doubt && picker_handle(&auditor->list, event)) {
        AuditFiles files = auditor->audit->job->files;
        Settings settings = auditor->audit->job->settings;
        files.options.hand = settings.hand;
        doubt_settle(auditor->doubt, auditor->list.selected, &files.options);
        settings.hand = files.options.hand;
        if (auditor->doubt->fields.count > 0)
            line_edit_set(&((Form *)dialog->below)->fields[auditor->field_row].edit,
                          files.options.field, false);
        start(lab, auditor, &files, &settings);
    }
}

static void show(Lab *lab, const KeptAudit *audit)
{
    const AuditFiles *files = &audit->job->files;
    GROWING(told);
    for (int i = 0; !lab->reading && i < audit->job->remarks.notes.count; i++)
        writer_add(&told, "%s%s", i ? "; " : "", audit->job->remarks.notes.lines[i].message);
    lab_show_audit(lab, audit, files->source->read ? path_name(files->paths[0]) : _("your games"));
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
    const bool piped = audit_files_are_piped(&job->files);
    if (auditor->audit->result && (!lab->reading || piped)) {
        show(lab, auditor->audit);
        dialog->closed = form->dialog.closed = true;
    } else if (lab->reading || auditor->doubt) {
        return;
    } else if (doubt_answers(&job->remarks.doubt) > 0 && !piped) {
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

void auditor_open(Lab *lab, const AuditFiles *files, const Settings *settings, int field_row)
{
    static const Dialog kind = {
        .draw = draw, .handle = handle, .release = release, .update = update};
    Auditor *auditor = lab_push_dialog(lab, sizeof *auditor, &kind);
    auditor->field_row = field_row;
    start(lab, auditor, files, settings);
}
