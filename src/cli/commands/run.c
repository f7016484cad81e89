#include "cli/output.h"
#include "run/experiment.h"

#define RUN_SHARE 0.1 /* of the time for a handout; the rest is for its table of situations */

static Result *measure(Request *request, const Progress *progress)
{
    Experiment *experiment = experiment_create(&request->settings, &request->error);
    if (!experiment)
        return NULL;
    experiment_finish(experiment, progress);
    error_set(&request->error, _("interrupted before any deck was counted"));
    Result *result =
        experiment_trials(experiment) > 0 ? experiment_result(experiment, &request->error) : NULL;
    experiment_free(experiment);
    return result;
}

/* With no other place to go, the picture goes to the standard output. */
static bool check_handout(Request *request)
{
    const bool placed = request->output_count > 0 || request->export.kind != EXPORT_NONE;
    if (!placed && request->console.terminal)
        return FAIL(&request->error,
                    _("--handout is a picture; add -o handout.png, or -o handout.svg"));
    if (!placed)
        request->export.kind = EXPORT_SVG;
    return export_check_handout(&request->settings, &request->error);
}

static bool fill_situations(Request *request, SituationTable *table, const Progress *progress)
{
    const SituationChoice choice = situation_choice_of(&request->settings);
    situation_table_init(table, &request->settings, &choice, &request->arena);
    while (!table->done && !progress_is_cancelled(progress))
        if (!situation_table_advance(table, progress, &request->error))
            return false;
    return true;
}

bool command_run(Request *request)
{
    if ((request->handout && !check_handout(request)) || !output_check(request) ||
        !output_save_preset(request, &request->settings))
        return false;
    SituationTable situations;
    const Progress progress = console_begin_work(&request->console);
    const Progress run = progress_part(&progress, 0, request->handout ? RUN_SHARE : 1);
    const Progress rest = progress_part(&progress, RUN_SHARE, 1);
    Result *result = measure(request, &run);
    bool done = result && (!request->handout || fill_situations(request, &situations, &rest));
    console_end_work(&request->console);
    request->export.situations = request->handout ? &situations : NULL;
    done = done && output_result(request, result);
    request->export.situations = NULL;
    result_free(result);
    return done;
}
