#include "run/advice/fewest.h"

#include <math.h>

#include "run/advice/rough.h"
#include "shuffle/language/language.h"

enum { MOST_CORRECTIONS = 8, FIRST_TRIALS = 1 << 16 };

/* NULL if the sequence would be past a limit, or the search was cancelled or has failed. */
static Experiment *start(RepeatSearch *search, int repeats, bool both_goals)
{
    Settings settings = search->settings;
    Sequence *sequence = &settings.sequence;
    Error unused;
    if (settings.goal == GOAL_HAND && !both_goals)
        settings.coverage &= ~(Coverage)COVERS_ORDER;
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
    const Progress piece = progress_take(&search->progress, 0.3);
    const Progress quiet = progress_part(&piece, 0, 0);
    Experiment *experiment = start(search, repeats, false);
    const double excess =
        experiment ? rough_estimate(experiment, &search->settings, EFFORT_USUAL, &quiet).excess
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

/* The verdict on the whole deck allows for the luck of few trials, so more would not change it. */
static bool run_until_decided(Experiment *experiment, const Settings *settings,
                              const Progress *progress)
{
    const Progress pairs = progress_part(progress, 0, 0.5);
    Progress counting = progress_part(progress, 0.5, 1);
    if (settings->goal == GOAL_HAND || !experiment_finish_pairs(experiment, &pairs))
        return experiment_finish(experiment, progress);
    for (uint64_t trials = FIRST_TRIALS; trials < settings->trials; trials *= 2) {
        const Progress piece = progress_take(&counting, 0.3);
        if (experiment_advance(experiment, trials, &piece) &&
            experiment_distance(experiment, GOAL_ORDER).verdict != VERDICT_UNDECIDED)
            return true;
    }
    return experiment_finish(experiment, &counting);
}

bool fewest_try(RepeatSearch *search, int repeats, Summary *summary)
{
    const Settings *settings = &search->settings;
    const Progress piece = progress_take(&search->progress, 0.6);
    const Progress quiet = progress_part(&piece, 0, 0);
    const Progress rough = progress_part(&piece, 0, 0.5);
    const Progress full = progress_part(&piece, 0.5, 1);
    Summary found;
    Experiment *experiment = start(search, repeats, summary != NULL);
    bool mixed = experiment && rough_estimate(experiment, settings, EFFORT_USUAL, &quiet).may_mix &&
                 rough_estimate(experiment, settings, EFFORT_MOST, &rough).may_mix &&
                 (summary ? experiment_finish(experiment, &full)
                          : run_until_decided(experiment, settings, &full));
    if (mixed) {
        experiment_summarise(experiment, &found);
        const Distance *distance = &found.distances[settings->goal];
        mixed = verdict_is_mixed(distance->verdict);
        search->starved |= distance_lacks_only_trials(distance, settings->tolerance);
    }
    if (mixed && summary)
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
