#include "ui/lab.h"

#include <stdlib.h>

#include "io/preset_store.h"
#include "report/sheet.h"
#include "ui/dialog.h"

void lab_say(Lab *lab, const char *format, ...)
{
    if (*lab->message.message && lab->message_is_bad)
        return;
    Writer writer = WRITER(lab->message.message);
    va_list arguments;
    va_start(arguments, format);
    writer_add_list(&writer, format, arguments);
    va_end(arguments);
    text_clean(lab->message.message);
    lab->message_is_bad = false;
}

void lab_warn(Lab *lab, const Error *error)
{
    lab->message = *error;
    lab->message_is_bad = true;
}

static void forget_results(Lab *lab)
{
    result_free(lab->result);
    curve_free(lab->curve);
    free(lab->trace);
    lab->result = NULL;
    lab->curve = NULL;
    lab->trace = NULL;
}

static void restart(Lab *lab)
{
    Error error;
    forget_results(lab);
    if (*lab->export_path.text) {
        error_set(&error, "The run has changed, so %s will not be written.", lab->export_path.text);
        lab_warn(lab, &error);
    }
    *lab->export_path.text = '\0';
    lab->paused = false;
    lab_tell_job(lab);
    job_run(lab->job, lab->work.audited ? NULL : &lab->work.settings);
    if (lab->work.audited) {
        lab->result = result_copy(lab->launch->audit, &error);
        if (!lab->result)
            lab_warn(lab, &error);
    }
}

Lab *lab_create(Launch *launch, Look look, Error *error)
{
    Lab *lab = calloc(1, sizeof *lab);
    Job *job = lab ? job_create(error) : NULL;
    if (!job) {
        free(lab);
        return NULL;
    }
    lab->job = job;
    lab->launch = launch;
    lab->look = look;
    lab->work = (Work){launch->settings, launch->name, 0, launch->audit != NULL, false};
    lab->mouse = launch->mouse;
    lab->hinting = launch->first_visit;
    rules_init(&lab->rules);
    restart(lab);
    lab_say(lab, "%s", launch->notice.text);
    return lab;
}

static void forget_from(Lab *lab, int first)
{
    while (lab->remembered > first)
        free(lab->history[--lab->remembered]);
}

void lab_free(Lab *lab)
{
    if (!lab)
        return;
    dialogs_close_all(lab);
    job_free(lab->job);
    forget_results(lab);
    forget_from(lab, 0);
    result_free(lab->last_pin);
    free(lab->search);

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
    if (work->audited && work->settings.sequence.length == 0)
        return FAIL(error,
                    "these decks were shuffled elsewhere; add a move to start a run of your own");
    if (!sequence_check_limits(&work->settings.sequence, error) ||
        !settings_check(&work->settings, error))
        return false;
    Work *before = malloc(sizeof *before);
    if (!before)
        return FAIL_MEMORY(error);
    *before = lab->work;
    forget_from(lab, lab->undone);
    if (lab->remembered == MAX_HISTORY) {
        free(lab->history[0]);
        memmove(lab->history, lab->history + 1, sizeof(Work *) * (size_t)--lab->remembered);
    }
    lab->history[lab->remembered++] = before;
    lab->undone = lab->remembered;

    lab->work = *work;
    if (work->audited) {
        lab->work.audited = lab->work.settings.positions_only = false;
        lab->work.name = (Label){""};
    }
    forget_typed_defaults(&lab->work.settings.sequence);
    take_up(lab);
    return true;
}

/* Swapping puts the present where redo, or undo, will look for it. */
static void swap_with(Lab *lab, Work *other)
{
    const Work present = lab->work;
    lab->work = *other;
    *other = present;
    take_up(lab);
}

bool lab_undo(Lab *lab)
{
    if (lab->undone == 0)
        return false;
    swap_with(lab, lab->history[--lab->undone]);
    return true;
}

bool lab_redo(Lab *lab)
{
    if (lab->undone == lab->remembered)
        return false;
    swap_with(lab, lab->history[lab->undone++]);
    return true;
}

void lab_tell_job(Lab *lab)
{
    job_set_mode(lab->job, (JobMode){.paused = lab->paused,
                                     .paced = !lab->full_speed && !*lab->export_path.text,
                                     .wants_curve = lab->view == VIEW_MIXING});
}

void lab_show(Lab *lab, ViewId view)
{
    lab->view = view;
    lab->scroll = 0;
    lab->inspecting &= view == VIEW_POSITIONS || view == VIEW_NEIGHBOURS;
    lab_tell_job(lab);
}

bool lab_export(Lab *lab, const Path *path, Export export, bool wait, Error *error)
{
    if (!lab->result || (wait && lab->result->partial && !lab->work.audited)) {
        if (*lab->export_path.text)
            return FAIL(error, "%s is still waiting for the run to end; export again after that",
                        path_name(lab->export_path.text));
        lab->export_path = *path;
        lab->export = export;
        lab->paused = false;
        lab_tell_job(lab);
        return true;
    }
    export.result = lab->result;
    if (!export_save(path->text, &export, error))
        return false;
    lab_say(lab, "Exported %s trials to %s", number_grouped(lab->result->tally.trials).text,
            path->text);
    return true;
}

static void finish_export(Lab *lab)
{
    const Path path = lab->export_path;
    Error error;
    *lab->export_path.text = '\0';
    if (!lab_export(lab, &path, lab->export, false, &error))
        lab_warn(lab, &error);
}

bool lab_collect(Lab *lab)
{
    News news;
    if (!job_collect(lab->job, &news))
        return false;
    if (news.result) {
        result_free(lab->result);
        lab->result = news.result;
    }
    if (news.curve) {
        curve_free(lab->curve);
        lab->curve = news.curve;
    }
    lab->trace = news.trace ? news.trace : lab->trace;
    lab->search = news.search ? news.search : lab->search;
    lab->search_progress = news.search_progress;
    lab->searching &= !news.search && !news.search_failed;
    if (news.failed)
        lab_warn(lab, &news.error);
    if (*lab->export_path.text && lab->result && !lab->result->partial)
        finish_export(lab);
    return true;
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

MatrixKind lab_matrix(const Lab *lab)
{
    if (lab->view == VIEW_NEIGHBOURS)
        return MATRIX_NEIGHBOURS;
    const bool named = lab->view == VIEW_POSITIONS || lab->view == VIEW_HANDS;
    return named && lab->work.settings.deck && !lab->by_card ? MATRIX_NAMES : MATRIX_POSITIONS;
}
