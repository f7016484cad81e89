#include "ui/lab.h"

#include <stdlib.h>

#include "base/memory.h"
#include "io/store/preset_store.h"
#include "io/store/recording_store.h"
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

static void restart(Lab *lab)
{
    Error error;
    if (*lab->export_path.text) {
        error_set(&error, "The run has changed, so %s will not be written.", lab->export_path.text);
        lab_warn(lab, &error);
    }
    *lab->export_path.text = '\0';
    lab->switches.paused = false;
    lab->result = lab->work.audit;
    tasks_drop(lab->tasks, NULL);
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
    lab->work = (Work){*launch->settings, label_of("%s", launch->name), .audit = launch->audit};
    lab->switches.mouse = launch->mouse;
    lab->hinting = launch->first_visit;
    rules_init(&lab->rules);
    lab_show(lab, view);
    restart(lab);
    lab_notify(lab, "%s", launch->notice);
    Error unread;
    if (!pins_restore(&lab->pins, launch->settings, lab->arena, &unread))
        lab_warn(lab, &unread);
    return lab;
}

void lab_free(Lab *lab)
{
    if (!lab)
        return;
    for (Dialog *dialog = lab->dialog; dialog; dialog = dialog->below)
        dialog->closed = true;
    dialogs_remove_closed(lab, &lab->dialog);
    tasks_free(lab->tasks);
    history_release(&lab->history);
    pins_release(&lab->pins);
    audits_free(lab->audits);
    free(lab->view_state);
    free(lab);
}

/* A default is shown as no parameter at all, so it must shrink to fit as if none had been typed. */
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

static void take_up(Lab *lab)
{
    lab_select(lab, lab->work.row);
    lab->unsaved = lab->work.edited;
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
        return FAIL(error,
                    "these decks were shuffled elsewhere; add a move to start a run of your own");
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
        error_set(error,
                  "%d of your groups and questions did not fit the new deck; u brings them back.",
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
    take_up(lab);
    return true;
}

void lab_keep_audit(Lab *lab, KeptAudit *audit)
{
    audit->earlier = lab->audits;
    lab->audits = audit;
}

void lab_show_audit(Lab *lab, const Result *audit, const char *name)
{
    lab_keep_work(lab);
    history_keep(&lab->history, &lab->work);
    lab->work = (Work){audit->settings, label_of("%s", name), .audit = audit};
    text_clean(lab->work.name.text);
    take_up(lab);
}

void lab_rename(Lab *lab, const char *name, const char *description)
{
    lab->work.name = label_of("%s", name);
    if (description)
        text_copy(lab->work.settings.description, sizeof lab->work.settings.description,
                  description);
}

void lab_undo_redo(Lab *lab, int direction)
{
    if (history_step(&lab->history, direction, &lab->work))
        take_up(lab);
    else
        lab_notify(lab, "There is nothing to %s.", direction < 0 ? "undo" : "redo");
}

void lab_show(Lab *lab, const View *view)
{
    if (view != lab->view && (!view->twin || view->twin != lab->view)) {
        free(lab->view_state);
        lab->view_state = memory_new(view->state_size, 1);
    }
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
    if (!lab->unsaved)
        return true;
    lab->unsaved = false;
    if (preset_save_last(&lab->work.settings, &error))
        return true;
    error_locate(&error, "edits are not being kept");
    lab_warn(lab, &error);
    return false;
}

MatrixKind lab_rows(const Lab *lab)
{
    const Settings *settings = &lab->work.settings;
    const bool grouped = settings->game && settings->game->groups > 0;
    const bool groups_first = grouped && settings->game->start_group >= 0;
    MatrixKind kinds[MATRIX_KINDS];
    int count = 0;
    if (groups_first)
        kinds[count++] = MATRIX_GROUPS;
    if (settings->list)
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
