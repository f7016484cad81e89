#include "run/advice/fewest.h"

#include <math.h>

#include "run/experiment.h"
#include "shuffle/language/language.h"

enum { ROUGH_REPLICATES = 2, ROUGH_TRIALS_A_CARD = 300, MOST_CORRECTIONS = 8 };

/* NULL if the sequence would be past a limit, or the quest has ended. */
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

static double excess_by_trials(RepeatSearch *search, Experiment *experiment)
{
    const Settings *settings = &search->settings;
    const uint64_t trials = MAX(ROUGH_TRIALS_A_CARD * (uint64_t)settings->cards, 10000);
    if (!experiment_advance(experiment, trials, &search->progress))
        return INFINITY;
    const Distance distance = experiment_distance(experiment, settings->goal);
    const double by_signal = distance.signal / (2 * M_PI * pow(0.9 * settings->tolerance, 2));
    const double witnessed = distance.evidence.witness.distance - distance.evidence.margin / 3;
    return fmax(by_signal, pow(fmax(witnessed, 0) / settings->tolerance, 2));
}

/* The chi-square distance, as a multiple of the most that would pass. */
static double excess_of(RepeatSearch *search, int repeats)
{
    const Settings *settings = &search->settings;
    const bool whole = settings->goal == GOAL_ORDER;
    Experiment *experiment = start(search, repeats, whole ? ~0U : ~(Coverage)COVERS_ORDER);
    if (!experiment)
        return INFINITY;
    const Bounds *bounds = experiment_bounds(experiment);
    const double needed = whole ? log2_factorial(settings->cards)
                                : log2_choose(settings->cards, settings_hand(settings));
    double excess = pow(bounds->upper / settings->tolerance, 2);
    if (excess > 1 && !(whole && bounds->exact)) {
        const PairRounds *rounds =
            experiment_advance_pairs(experiment, ROUGH_REPLICATES, &search->progress);
        excess =
            rounds->pairs.wanted
                ? pow(pair_rounds_most_distance(rounds->signal) / (0.93 * settings->tolerance), 2)
                : excess_by_trials(search, experiment);
        excess = bounds_spend_enough(bounds, needed) ? excess : fmax(excess, 2);
    }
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
    bool mixed = experiment && experiment_may_mix(experiment, &search->progress) &&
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
