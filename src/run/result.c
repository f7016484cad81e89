#include "run/result.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

Result *result_create(Origin origin, const Settings *settings, const FindingsInput *input,
                      Error *error)
{
    Result *result = NEW(Result);
    result->origin = origin;
    result->settings = *settings;
    result->partial = input->tally->trials < settings->trials || input->pairs.sharpening;
    findings_compute(&result->findings, input);
    if (tally_copy(&result->tally, input->tally, error))
        return result;
    free(result);
    return NULL;
}

Result *result_share(const Result *result)
{
    Result *shared = (Result *)result;
    shared->sharers++;
    return shared;
}

void result_free(void *pointer)
{
    Result *result = pointer;
    if (!result || result->sharers-- > 0)
        return;
    result_free(result->between);
    tally_release(&result->tally);
    free(result);
}

const Distance *result_distance(const Result *result)
{
    return &result->findings.distances[result->settings.goal];
}

double result_seconds(const Result *result)
{
    return result_covers(result, COVERS_MOVES) ? settings_seconds(&result->settings) : NAN;
}

void summary_fill(Summary *summary, const Settings *settings, uint64_t trials,
                  const Distance distances[GOAL_COUNT])
{
    *summary = (Summary){.sequence = sequence_print(&settings->sequence),
                         .brief = sequence_print_briefly(&settings->sequence),
                         .cards = settings->cards,
                         .hand = settings_hand(settings),
                         .tolerance = settings->tolerance,
                         .moves = sequence_moves(&settings->sequence),
                         .woven = sequence_most_woven(&settings->sequence, settings->cards),
                         .seconds = settings_seconds(settings),
                         .trials = trials};
    memcpy(summary->distances, distances, sizeof summary->distances);
}

void summary_of_result(Summary *summary, const Result *result)
{
    summary_fill(summary, &result->settings, result->tally.trials, result->findings.distances);
    summary->seconds = result_seconds(result);
    if (result->origin != ORIGIN_RUN) {
        text_copy(summary->brief.text, sizeof summary->brief.text, _("the audit"));
        summary->sequence = (SequenceText){"the audit"};
    }
}
