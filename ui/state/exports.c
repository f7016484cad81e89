#include "ui/state/exports.h"

bool lab_export_is_early(const Lab *lab, const Topic *topic)
{
    const Curve *curve = tasks_state(lab->tasks, &task_curve).output;
    if (topic == &topic_frontier)
        return false;
    if (topic == &topic_curve)
        return !curve || !curve->done;
    return !lab->result ||
           (topic == &topic_bands && !tasks_state(lab->tasks, &task_trace).output) ||
           (lab->result->partial && !lab->work.audit) ||
           (topic == &topic_pins && !pins_are_measured(&lab->pins));
}

/* Returns whether there is anything to write yet. */
static bool fill_export(const Lab *lab, Export *export)
{
    export->result = lab->result;
    export->curve = tasks_state(lab->tasks, &task_curve).output;
    export->trace = tasks_state(lab->tasks, &task_trace).output;
    export->search = tasks_state(lab->tasks, &task_search).output;
    export->comparison = pins_comparison(&lab->pins, lab->result);
    return export->topic == &topic_curve
               ? export->curve != NULL
               : export->result && (export->topic != &topic_bands || export->trace);
}

bool lab_export(Lab *lab, const Path *path, Export export, bool wait, Error *error)
{
    const bool nothing_yet = !fill_export(lab, &export);
    if (lab_export_is_early(lab, export.topic) && (wait || nothing_yet)) {
        if (*lab->export_path.text)
            return FAIL(error, _("%s is still waiting for the run to end; export again after that"),
                        path_name(lab->export_path.text));
        lab->export_path = *path;
        lab->export = export;
        lab->switches.paused = false;
        return true;
    }
    if (!file_write(path->text, export_print, &export, error))
        return false;
    if (export.result && export.topic == &topic_matrix)
        lab_notify(lab, _("Exported %s trials to %s"),
                   number_grouped(export.result->tally.trials).text, path->text);
    else
        lab_notify(lab, _("Exported to %s"), path->text);
    return true;
}

const Topic *lab_awaited_export(const Lab *lab)
{
    return *lab->export_path.text ? lab->export.topic : NULL;
}

void lab_export_if_due(Lab *lab)
{
    const Path path = lab->export_path;
    Error error;
    if (!lab_awaited_export(lab) || lab_export_is_early(lab, lab->export.topic))
        return;
    *lab->export_path.text = '\0';
    if (!lab_export(lab, &path, lab->export, false, &error))
        lab_warn(lab, &error);
}

void lab_export_partial(Lab *lab, Error *message)
{
    Path path = lab->export_path;
    if (!fill_export(lab, &lab->export))
        error_set(message, _("nothing was counted yet, so %s was not written"), path.text);
    else if (file_write_partial(&path, export_print, &lab->export, message))
        error_set(message, _("interrupted: the partial result is in %s"), path.text);
}
