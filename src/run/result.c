#include "run/result.h"

#include <math.h>
#include <stdlib.h>

static Result *allocate(const Tally *tally, Error *error)
{
    Result *result = calloc(1, sizeof *result);
    if (result && tally_copy(&result->tally, tally, error))
        return result;
    free(result);
    (void)FAIL_MEMORY(error);
    return NULL;
}

Result *result_create(const Settings *settings, const Tally *tally, const Laws *laws,
                      const Model *model, Error *error)
{
    Result *result = allocate(tally, error);
    if (!result)
        return NULL;
    result->settings = *settings;
    result->partial = tally->trials < settings->trials;
    findings_draw(&result->findings, tally, laws, model, settings->tolerance);
    return result;
}

Result *result_copy(const Result *result, Error *error)
{
    Result *copy = allocate(&result->tally, error);
    if (!copy)
        return NULL;
    Tally own = copy->tally;
    *copy = *result;
    copy->tally = own;
    return copy;
}

void result_free(Result *result)
{
    if (result)
        tally_release(&result->tally);
    free(result);
}

const Distance *result_distance(const Result *result)
{
    return &result->findings.distances[result->settings.goal];
}

void summary_start(Summary *summary, const Settings *settings, uint64_t trials)
{
    summary->sequence = sequence_print(&settings->sequence);
    summary->cards = settings->cards;
    summary->hand = settings_hand(settings);
    summary->tolerance = settings->tolerance;
    summary->moves = sequence_moves(&settings->sequence);
    summary->seconds = settings_seconds(settings);
    summary->trials = trials;
}

void summary_of_result(Summary *summary, const Result *result)
{
    summary_start(summary, &result->settings, result->tally.trials);
    if (result->audited) {
        summary->sequence = (SequenceText){"the audit"};
        summary->seconds = NAN;
    }
    memcpy(summary->distances, result->findings.distances, sizeof summary->distances);
}
