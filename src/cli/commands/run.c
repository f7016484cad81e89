#include "cli/output.h"
#include "run/experiment.h"

static Result *measure(Request *request, Experiment *experiment)
{
    const Progress progress = console_begin_work(&request->console);
    experiment_finish(experiment, &progress);
    console_end_work(&request->console);
    if (experiment_trials(experiment) > 0)
        return experiment_result(experiment, &request->error);
    error_set(&request->error, _("interrupted before any deck was counted"));
    return NULL;
}

bool command_run(Request *request)
{
    if (!output_check(request) || !output_save_preset(request, &request->settings))
        return false;
    Experiment *experiment = experiment_create(&request->settings, &request->error);
    Result *result = experiment ? measure(request, experiment) : NULL;
    experiment_free(experiment);
    bool done = result && output_result(request, result);
    result_free(result);
    return done;
}
