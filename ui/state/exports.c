#include "ui/state/exports.h"

/* The table for a handout of the work on the screen, or NULL until it is whole. */
static const SituationTable *handout_table(const Lab *lab)
{
    const SituationTable *table = tasks_state(lab->tasks, &task_handout).output;
    return table && table->done && situation_table_is_for(table, &lab->work.settings) ? table
                                                                                      : NULL;
}

bool lab_export_is_early(const Lab *lab, const Topic *topic)
{
    const Curve *curve = tasks_state(lab->tasks, &task_curve).output;
    if (topic == &topic_frontier)
        return false;
    if (topic == &topic_handout && !handout_table(lab))
        return true;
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
    export->situations = handout_table(lab);
    export->search = tasks_state(lab->tasks, &task_search).output;
    export->comparison = pins_comparison(&lab->pins, lab->result);
    return export->topic == &topic_curve
               ? export->curve != NULL
               : export->result && (export->topic != &topic_bands || export->trace) &&
                     (export->topic != &topic_handout || export->situations);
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

/* An edit while the export waits starts the table again, or may end the export. */
static void work_on_handout(Lab *lab)
{
    Error error;
    if (!export_check_handout(&lab->work.settings, &error)) {
        *lab->export_path.text = '\0';
        lab_warn(lab, &error);
    } else if (!handout_table(lab) && !tasks_state(lab->tasks, &task_handout).busy) {
        SituationTable table;
        const SituationChoice choice = situation_choice_of(&lab->work.settings);
        situation_table_init(&table, &lab->work.settings, &choice, lab->arena);
        tasks_start(lab->tasks, &task_handout, &table);
    }
}

void lab_export_if_due(Lab *lab)
{
    const Path path = lab->export_path;
    Error error;
    if (lab_awaited_export(lab) == &topic_handout)
        work_on_handout(lab);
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
