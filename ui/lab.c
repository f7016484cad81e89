#include "ui/lab.h"

#include <stdlib.h>

#include "base/memory.h"
#include "io/store/my_mash.h"
#include "io/store/sittings.h"
#include "report/key_chart.h"
#include "run/setting_table.h"

void lab_notify(Lab *lab, const char *format, ...)
{
    if (*lab->message.message && lab->message_is_bad)
        return;
    Writer writer = WRITER(lab->message.message);
    WRITER_ADD_ARGUMENTS(&writer, format);
    text_clean(lab->message.message);
    lab->message_is_bad = false;
}

void lab_warn(Lab *lab, const Error *error)
{
    lab->message = *error;
    lab->message_is_bad = true;
}

bool lab_needs_repair(const Lab *lab)
{
    const Result *result = lab->result;
    return result && !result->partial && result_seconds(result) > 0 &&
           (result_distance(result)->verdict == VERDICT_UNFAIR ||
            result_distance(result)->missing == MISSING_MARGIN);
}

const Repair *lab_repair(const Lab *lab)
{
    const Curve *curve = tasks_state(lab->tasks, &task_curve).output;
    return lab_needs_repair(lab) && curve && curve->repair.found ? &curve->repair : NULL;
}

void lab_take_result(Lab *lab)
{
    const KeptAudit *audit = lab->work.audit;
    lab->result = audit ? audit->result : tasks_state(lab->tasks, &task_run).output;
    if (audit && audit->result)
        lab->work.settings = audit->result->settings;
}

static void restart(Lab *lab)
{
    Error error;
    if (*lab->export_path.text) {
        error_set(&error, _("The run has changed, so %s will not be written."),
                  lab->export_path.text);
        lab_warn(lab, &error);
    }
    *lab->export_path.text = '\0';
    lab->switches.paused = false;
    tasks_drop(lab->tasks, NULL);
    lab_take_result(lab);
}

Lab *lab_create(const Launch *launch, const View *view, Look look, Error *error)
{
    Tasks *tasks = tasks_create(error);
    if (!tasks)
        return NULL;
    Lab *lab = NEW(Lab);
    lab->tasks = tasks;
    lab->arena = launch->arena;
    lab->look = look;
    lab->work =
        (Work){*launch->settings, label_of("%s", launch->name), .sitting = store_fresh_id()};
    if (launch->audit || launch->live) {
        lab->work.audit = audits_add(&lab->audits, launch->audit);
        lab->work.settings.sequence.length = 0;
        lab->launched = lab->audits->job = launch->live;
    }
    if (launch->live)
        lab_start_audit(lab, lab->audits);
    lab->switches.mouse = launch->mouse;
    lab->hinting = launch->first_visit;
    rules_init(&lab->rules);
    lab->view = view;
    restart(lab);
    lab_notify(lab, "%s", launch->notice);
    pins_restore(&lab->pins, launch->settings, lab->arena);
    if (lab->pins.damaged > 0)
        lab_notify(lab,
                   P_("%d pin cannot be read. Press M to see why, or to delete it.",
                      "%d pins cannot be read. Press M to see why, or to delete them.",
                      lab->pins.damaged),
                   lab->pins.damaged);
    else if (lab->pins.count > MAX_PINS)
        lab_notify(lab, _("You have %d pins, and four are compared. Press M for them all."),
                   lab->pins.count);
    return lab;
}

void lab_free(Lab *lab)
{
    if (!lab)
        return;
    for (Dialog *dialog = lab->dialog; dialog; dialog = dialog->below)
        dialog->closed = true;
    lab_remove_closed_dialogs(lab);
    tasks_free(lab->tasks);
    history_release(&lab->history);
    pins_release(&lab->pins);
    audits_free(lab->audits);
    free(lab);
}

/* A parameter at its default is not shown, so it must adapt to the deck as an omitted one does. */
static void forget_typed_defaults(Sequence *sequence)
{
    for (Step *step = sequence->steps; step < sequence_end(sequence); step++)
        for (int i = 0; step->move && i < move_param_count(step->move); i++)
            if (param_is_default(&step->move->params[i], step->values[i]))
                step->typed &= (uint8_t) ~(1 << i);
}

void lab_select(Lab *lab, int row)
{
    lab->work.row = CLAMP(row, 0, sequence_rows(&lab->work.settings.sequence) - 1);
}

static void begin_work(Lab *lab)
{
    lab_select(lab, lab->work.row);
    if (!lab->work.sitting)
        lab->work.sitting = store_fresh_id();
    if (lab->work.sitting != lab->unkept.sitting)
        lab_keep_work(lab);
    if (lab->work.edited || lab->work.sitting == lab->unkept.sitting) { /* or an edit is undone */
        lab->unkept = lab->work;
        lab->unkept.edited = true;
        lab->keep_failed = false;
    }
    lab->hinting = false;
    restart(lab);
}

bool lab_change(Lab *lab, const Work *work, Error *error)
{
    Work edited = *work;
    edited.edited |= settings_differ(&work->settings, &lab->work.settings);
    return lab_open(lab, &edited, error);
}

bool lab_open(Lab *lab, const Work *work, Error *error)
{
    if (work->audit && work->settings.sequence.length == 0)
        return FAIL(
            error, _("these decks were shuffled elsewhere; add a move to start a run of your own"));
    Work next = *work;
    Settings *settings = &next.settings;
    const bool new_deck =
        settings->list != lab->work.settings.list || settings->cards != lab->work.settings.cards;
    int dropped = 0;
    settings->observed = (Observed){0};
    if (next.audit) {
        settings->game = NULL; /* that of a tally has only one group */
        settings->trials = DEFAULT_TRIALS;
    }
    if (!my_mash_expand(settings, error) || !settings_check(settings, error) ||
        !settings_settle(settings, lab->arena, new_deck ? &dropped : NULL, error))
        return false;
    if (dropped > 0) {
        error_set(
            error,
            _("%d of your groups and questions did not fit the new deck; u brings them back."),
            dropped);
        lab_warn(lab, error);
    }
    history_keep(&lab->history, &lab->work);
    lab->work = next;
    if (next.audit) {
        lab->work.audit = NULL;
        lab->work.settings.coverage = COVERS_MOVES | COVERS_DECKS;
        lab->work.name = (Label){""};
    }
    forget_typed_defaults(&lab->work.settings.sequence);
    begin_work(lab);
    return true;
}

void lab_start_audit(Lab *lab, KeptAudit *audit)
{
    lab->reading = audit;
    tasks_start(lab->tasks, &task_audit, (const void *)&audit->job);
}

bool lab_is_live(const Lab *lab)
{
    return lab->reading && lab->work.audit == lab->reading;
}

void lab_show_audit(Lab *lab, const KeptAudit *audit, const char *name)
{
    history_keep(&lab->history, &lab->work);
    lab->work = (Work){audit->result->settings, label_of("%s", name), .audit = audit};
    text_clean(lab->work.name.text);
    begin_work(lab);
}

/* Returns whether the work has a plain mash, which now follows the latest recordings. */
static bool renew_mash(Lab *lab)
{
    Error error;
    if (!lab->work.audit && !my_mash_expand(&lab->work.settings, &error))
        lab_warn(lab, &error);
    return lab->work.settings.mash.hands != HANDS_NONE;
}

void lab_follow_recordings(Lab *lab)
{
    pins_follow_recordings(&lab->pins, lab->tasks);
    if (renew_mash(lab))
        restart(lab);
}

void lab_undo_redo(Lab *lab, int direction)
{
    if (!history_step(&lab->history, direction, &lab->work)) {
        lab_notify(lab,
                   direction < 0 ? _("There is nothing to undo.") : _("There is nothing to redo."));
        return;
    }
    renew_mash(lab);
    begin_work(lab);
}

void *lab_push_dialog(Lab *lab, size_t size, const Dialog *kind)
{
    Dialog *dialog = memory_new(1, size);
    *dialog = *kind;
    dialog->below = lab->dialog;
    return lab->dialog = dialog;
}

void lab_remove_closed_dialogs(Lab *lab)
{
    for (Dialog **link = &lab->dialog; *link;) {
        Dialog *dialog = *link;
        if (!dialog->closed) {
            link = &dialog->below;
            continue;
        }
        *link = dialog->below;
        if (dialog->release)
            dialog->release(lab, dialog);
        if (dialog->task)
            tasks_drop(lab->tasks, dialog->task);
        free(dialog);
    }
}

void lab_show(Lab *lab, const View *view)
{
    if (view != lab->view && !(view->point && lab->view->point))
        lab->view_state = (ViewState){0};
    lab->view = view;
}

bool lab_view_is_ready(const Lab *lab)
{
    return lab->result && result_covers(lab->result, lab->view->needs);
}

bool lab_shows_key_chart(const Lab *lab)
{
    return lab->view->matrix == MATRIX_NAMES && lab->view->has_map && !lab->switches.bare_maps &&
           !lab->dialog && lab_view_is_ready(lab) &&
           key_chart_of(lab->result).kind != KEY_CHART_NONE;
}

bool lab_keep_work(Lab *lab)
{
    Error error;
    Work *work = &lab->unkept;
    work->edited = work->edited && !sitting_keep(work->sitting, &work->settings, &error);
    lab->keep_failed = work->edited;
    if (lab->keep_failed) {
        error_locate(&error, _("edits are not being kept"));
        lab_warn(lab, &error);
    }
    return !lab->keep_failed;
}

MatrixKind lab_rows(const Lab *lab)
{
    const Settings *settings = &lab->work.settings;
    const TallyShape shape = settings_shape(settings);
    const bool grouped = shape.game && shape.game->groups > 0;
    const bool groups_first = grouped && shape.game->start_group >= 0;
    MatrixKind kinds[MATRIX_KINDS];
    int count = 0;
    if (groups_first)
        kinds[count++] = MATRIX_GROUPS;
    if (shape.list)
        kinds[count++] = MATRIX_NAMES;
    if (grouped && !groups_first)
        kinds[count++] = MATRIX_GROUPS;
    if (!settings->observed.by_name || count == 0)
        kinds[count++] = MATRIX_POSITIONS;
    return kinds[lab->switches.rows % count];
}

MatrixKind lab_matrix(const Lab *lab)
{
    return lab->view->matrix == MATRIX_NAMES ? lab_rows(lab) : lab->view->matrix;
}
