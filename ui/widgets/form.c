#include "ui/widgets/form.h"

#include "ui/widgets/confirm.h"
#include "ui/widgets/draw.h"

enum { FORM_WIDTH = 72, HELP_LINES = 3 };

static void draw(const Lab *lab, const Dialog *dialog, Canvas *canvas)
{
    const Form *form = (const Form *)dialog;
    const bool remarks = *form->remark.message;
    const char *words = remarks ? form->remark.message : form->fields[form->focus].help.text;
    const int lines = MAX(sheet_height(words, MIN(FORM_WIDTH, canvas->width) - 4), HELP_LINES);
    const Rect frame = dialog_frame(canvas, FORM_WIDTH, form->count + lines + 3, form->title.text);
    Rect inside = rect_inset(frame, 2, 1);
    const Rect help = rect_take_bottom(&inside, MIN(lines, inside.height - 1));
    const Rect rows = rect_take_top(&inside, form->count);

    int labels = 0;
    for (int i = 0; i < form->count; i++)
        labels = MAX(labels, text_width(form->fields[i].label) + 2);
    labels = MIN(labels, inside.width / 2);
    const int first = first_row_shown(form->focus, form->count, rows.height);
    for (int i = first; i < first + rows.height; i++) {
        const bool focused = i == form->focus;
        const int y = rows.y + i - first;
        canvas_set_spot(canvas, (Rect){rows.x, y, rows.width, 1}, SPOT_ROW, i, 0);
        canvas_text(canvas, inside.x, y, labels - 1, form->fields[i].label,
                    PEN(INK_DEFAULT, focused ? PEN_BOLD : PEN_DIM));
        if (!focused && !*form->fields[i].edit.text)
            canvas_text(canvas, inside.x + labels, y, inside.width - labels, _("(none given)"),
                        PEN_FAINT);
        line_edit_draw(&form->fields[i].edit, canvas,
                       (Rect){inside.x + labels, y, inside.width - labels, 1},
                       focused && lab->dialog == dialog);
    }

    if (remarks)
        draw_message(canvas, help, words, form->remark_is_bad);
    else
        draw_words(canvas, help, words);
}

static bool is_covered(const Lab *lab, const Form *form)
{
    for (const Dialog *dialog = lab->dialog; dialog != &form->dialog; dialog = dialog->below)
        if (!dialog->closed)
            return true;
    return false;
}

void form_submit(Lab *lab, Form *form, FormSubmit *submit)
{
    Error error;
    if (submit(lab, form, &error)) {
        form->dialog.closed = !is_covered(lab, form);
        return;
    }
    form->remark = error;
    form->remark_is_bad = true;
    form->fields[form->focus].edit.offered = false;
}

static void answer_replace(Lab *lab, Dialog *asker, bool yes)
{
    Form *form = (Form *)asker;
    form->may_replace = yes;
    if (yes)
        form_submit(lab, form, form->submit);
    form->may_replace = false;
}

bool form_asks_to_replace(Lab *lab, const Form *form, const Path *file, const char *name)
{
    if (form->may_replace || !path_exists(file->text))
        return false;
    confirm_open(lab, label_of(_("%s exists. Replace it?"), text_quote(name).text).text,
                 N_("<b>y</b> replace  <b>n</b> keep it"), false, answer_replace);
    return true;
}

static void choose(const Lab *lab, Field *field, int by)
{
    int count = 0;
    int chosen = by < 0 ? 0 : -1;
    for (; field->choice(lab, count); count++)
        chosen = strcmp(field->choice(lab, count), field->edit.text) == 0 ? count : chosen;
    if (count > 0)
        line_edit_set(&field->edit, field->choice(lab, (chosen + by + count) % count), true);
}

int form_choice(const Lab *lab, const Form *form, int field)
{
    const Field *asked = &form->fields[field];
    for (int i = 0; asked->choice && asked->choice(lab, i); i++)
        if (strcmp(asked->choice(lab, i), asked->edit.text) == 0)
            return i;
    return -1;
}

static bool is_whole_text(const char *paste)
{
    const char *rest = paste + strcspn(paste, "\r\n");
    return rest[strspn(rest, "\r\n ")] || strstr(paste, "://");
}

static void handle(Lab *lab, Dialog *dialog, Event event)
{
    Form *form = (Form *)dialog;
    const int sideways = (event.key == PRESS_RIGHT) - (event.key == PRESS_LEFT);
    LineEdit *edit = &form->fields[form->focus].edit;
    Writer remark = WRITER(form->remark.message);
    form->remark_is_bad = false;
    if (event.key == PRESS_ESCAPE) {
        dialog->closed = true;
    } else if (event.key == PRESS_ENTER) {
        form_submit(lab, form, form->submit);
    } else if (event.key == PRESS_TAB && form->completes_paths && form->focus == 0) {
        line_edit_complete_path(edit, &remark);
    } else if (event.key == PASTE && form->take_paste && is_whole_text(event.text)) {
        dialog->closed = form->take_paste(lab, event.text, &form->remark);
        form->remark_is_bad = true;
    } else if (sideways && form->fields[form->focus].choice) {
        choose(lab, &form->fields[form->focus], sideways);
    } else if (event_clicks(event, SPOT_ROW)) {
        form->focus = event.spot.row;
    } else if (line_edit_handle(edit, event, &form->remark)) {
        form->remark_is_bad = true;
    } else {
        int travel = event_rows_moved(event.key, 1) + (event.key == PRESS_TAB) -
                     (event.key == PRESS_BACK_TAB);
        form->focus = (form->focus + form->count + travel) % form->count;
    }
}

Form *form_open(Lab *lab, const char *title, FormSubmit *submit)
{
    static const Dialog kind = {
        .draw = draw,
        .handle = handle,
        .keys = N_("<b>Enter</b> accept  <b>Ctrl-U</b> clear  <b>Esc</b> cancel")};
    Form *form = lab_push_dialog(lab, sizeof *form, &kind);
    form->title = label_of("%s", title);
    form->submit = submit;
    return form;
}

void form_add(Form *form, const char *label, const char *text, const char *help)
{
    Field *field = &form->fields[form->count++];
    field->label = label;
    field->help = label_of("%s", help);
    line_edit_set(&field->edit, text, true);
    if (form->count > 1)
        form->dialog.keys =
            N_("<b>Enter</b> accept  <b>up/down</b> field  <b>Ctrl-U</b> clear  <b>Esc</b> cancel");
}

const char *form_text(Form *form, int field)
{
    LineEdit *edit = &form->fields[field].edit;
    const char *text = text_trim(edit->text);
    edit->cursor = MIN(edit->cursor, strlen(edit->text));
    return text;
}
