#include "run/advice/fewest.h"

#include <math.h>

#include "run/advice/rough.h"
#include "shuffle/language/language.h"

enum { MOST_CORRECTIONS = 8 };

/* NULL if the sequence would be past a limit, or the search was cancelled or has failed. */
static Experiment *start(RepeatSearch *search, int repeats, Coverage coverage)
{
    Settings settings = search->settings;
    Sequence *sequence = &settings.sequence;
    Error unused;
    settings.coverage &= coverage;
    sequence->steps[sequence_row(sequence, search->row) - sequence->steps].count = repeats;
    if (repeats == 0)
        sequence_splice(sequence, search->row, 1, NULL, 0);
    if (search->failed || progress_is_cancelled(&search->progress) ||
        !sequence_check_limits(sequence, &unused))
        return NULL;
    Experiment *experiment = experiment_create(&settings, search->error);
    search->failed = !experiment;
    return experiment;
}

static double excess_of(RepeatSearch *search, int repeats)
{
    const Settings *settings = &search->settings;
    Experiment *experiment =
        start(search, repeats, settings->goal == GOAL_ORDER ? ~0U : ~(Coverage)COVERS_ORDER);
    const double excess =
        experiment ? rough_estimate(experiment, settings, EFFORT_USUAL, &search->progress).excess
                   : INFINITY;
    experiment_free(experiment);
    return excess;
}

/* Each repeat divides the excess by about the same factor, so its logarithm lies near a line. The
 * first line starts from that of an unshuffled deck. */
int fewest_roughly(RepeatSearch *search, int guess)
{
    int too_few = search->least - 1;
    int enough = search->most + 1;
    int known = 0;
    double known_log = 2 * log(search->settings.cards / (3 * search->settings.tolerance));
    while (enough - too_few > 1) {
        const int repeats = CLAMP(guess, too_few + 1, enough - 1);
        const double log_excess = log(fmax(excess_of(search, repeats), 0.01));
        *(log_excess <= 0 ? &enough : &too_few) = repeats;
        const double slope = (known_log - log_excess) / (repeats - known);
        const double crossing = repeats + log_excess / slope;
        if (slope > 0 && isfinite(crossing))
            guess = (int)ceil(CLAMP(crossing, 0, 3.0 * repeats + 1));
        else
            guess = MIN((too_few + enough) / 2, 2 * repeats + 1);
        known = repeats;
        known_log = log_excess;
    }
    return enough;
}

bool fewest_try(RepeatSearch *search, int repeats, Summary *summary)
{
    Summary found;
    Experiment *experiment = start(search, repeats, ~0U);
    bool mixed =
        experiment &&
        rough_estimate(experiment, &search->settings, EFFORT_MOST, &search->progress).may_mix &&
        experiment_finish(experiment, &search->progress);
    if (mixed) {
        experiment_summarise(experiment, &found);
        const Distance *distance = &found.distances[search->settings.goal];
        mixed = verdict_is_mixed(distance->verdict);
        search->starved |= distance_lacks_only_trials(distance, search->settings.tolerance);
    }
    if (mixed)
        *summary = found;
    experiment_free(experiment);
    return mixed;
}

int fewest_surely(RepeatSearch *search, int guess, Summary *summary)
{
    int repeats = guess;
    while (repeats <= search->most && !fewest_try(search, repeats, summary))
        repeats =
            repeats < guess + MOST_CORRECTIONS && !search->starved ? repeats + 1 : search->most + 1;
    if (repeats > guess || repeats > search->most)
        return repeats;
    while (repeats > MAX(search->least, guess - MOST_CORRECTIONS) &&
           fewest_try(search, repeats - 1, summary))
        repeats--;
    return repeats;
}
