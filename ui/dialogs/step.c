/* Editing one step, and typing the whole sequence. */
#include "ui/dialogs/dialogs.h"
#include "ui/state/edits.h"
#include "ui/widgets/form.h"

static void open_text(Lab *lab, const char *title, const char *text, FormSubmit *submit)
{
    Form *form = form_open(lab, title, submit);
    form_add(form, ">", text,
             _("Moves with counts, parted by commas: riffle x3, cut(middle), (mash, box) x2"));
    form->fields[0].edit.offered = false; /* more often added to than replaced */
}

static bool submit_sequence(Lab *lab, Form *form, Error *error)
{
    Work work = lab->work;
    return sequence_parse(&work.settings.sequence, form->fields[0].edit.text, error) &&
           lab_change(lab, &work, error);
}

void open_sequence_prompt(Lab *lab)
{
    open_text(lab, _("The whole sequence"), sequence_print(&lab->work.settings.sequence).text,
              submit_sequence);
}

static bool submit_group(Lab *lab, Form *form, Error *error)
{
    Sequence typed;
    return sequence_parse(&typed, form->fields[0].edit.text, error) &&
           edit_replace_row(lab, typed.steps, typed.length, error);
}

/* An empty field means the default. */
static bool read_param(Step *step, int index, const char *typed, int cards, Error *error)
{
    const Param *param = &step->move->params[index];
    Label text = label_of("%s", typed);
    text_fold(text.text);
    for (char *at = text.text; *at; at++)
        *at = (char)to_lower(*at);
    if (*text.text && !param_read(param, text.text, &step->values[index], error))
        return false;
    if (param_is_default(param, step->values[index]))
        return true;
    step->typed |= (uint8_t)(1 << index);
    return param_check(param, step->values[index], cards, error);
}

/* A plain or typical mash stays so unless one of its figures is changed. */
static bool submit_move(Lab *lab, Form *form, Error *error)
{
    const int cards = lab->work.settings.cards;
    const Step *old = edit_selected(lab);
    const Step shown = step_written_out(old, cards);
    const int params = form->count - 1;
    Step step = step_of(old->move);
    for (form->focus = 0; form->focus < params; form->focus++)
        if (!read_param(&step, form->focus, form_text(form, form->focus), cards, error))
            return false;
    if (step_same_move(&step, &shown))
        step = *old;
    return number_read_int(form_text(form, params), 1, MAX_MOVES, &step.count, error) &&
           edit_replace_row(lab, &step, 1, error);
}

void open_step_editor(Lab *lab)
{
    const Step *step = edit_selected(lab);
    if (!step)
        return;
    if (!step->move || step->inner > 0) {
        open_text(lab, _("Edit the group"), step_print(step).text, submit_group);
        return;
    }
    const Move *move = step->move;
    const Step shown = step_written_out(step, lab->work.settings.cards);
    Form *form =
        form_open(lab, label_of("%s" PLAIN ": %s", move->name, _(move->summary)).text, submit_move);
    for (int i = 0; i < move_param_count(move); i++) {
        const Param *param = &move->params[i];
        form_add(
            form, param->name, param_print(param, shown.values[i]).text,
            label_of(_("%s.\n<faint>Takes %s.</faint>"), _(param->help), param_describe(param).text)
                .text);
    }
    form_add(form, _("times"), label_of("%d", step->count).text,
             _("how many times in a row it is done"));
}
