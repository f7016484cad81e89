#include "run/advice/rough.h"

#include <limits.h>
#include <math.h>

/* A few replicates say little about their own noise, so each is taken to be off by at least this
 * share of the signal. */
#define LEAST_NOISE 0.1
/* Counting goes on until the noise is this share of the signal, so that ranks can be compared. */
#define CLEAR_NOISE 0.05
/* A full run adds a margin to its estimate, so only this share of the tolerance passes. */
#define PASSING_SHARE 0.92

/* Most candidates of a search are far from mixed. A glance, which is one replicate with few decks
 * for each move, is enough for those that it puts beyond this many tolerances. */
#define GLANCE_FAR 4
enum { GLANCE_DECKS = 6 };

enum { FIRST_TRIALS = 1000, ENOUGH_TRIALS = 10000, SHORT_RUN_TRIALS = 100000 };

static const struct {
    int first, most; /* replicates of the estimate from pairs */
    int trials_part; /* without that estimate, at most 1/trials_part of the trials are counted */
    double sigmas;   /* standard errors of doubt that the sequence is given */
    double far;      /* work stops beyond this many tolerances, doubt included */
} efforts[] = {
    [EFFORT_LEAST] = {1, 4, 16, 2, 2},
    [EFFORT_USUAL] = {2, 4, 16, 4, 2},
    [EFFORT_MOST] = {REPLICATES, INT_MAX, 4, 2, 1},
};

/* What either way of estimating finds. */
typedef struct {
    double signal; /* the chi-square distance */
    double lower;  /* a sure bound on the distance */
    double likely; /* the figure that a full run will hold against the tolerance */
    double least;  /* the least that this figure could be */
} Measurement;

double rough_glance(const Plan *plan, const Settings *settings, const Progress *progress)
{
    const PairsInput input = {plan,           settings->kernels, GLANCE_DECKS,
                              settings->seed, progress->cancel,  .basis_only = true};
    const int length = plan_chancy_length(plan);
    Replicate replicate;
    pairs_replicate(&input, 0, &length, 1, &replicate);
    return replicate.total;
}

/* Makes so many more replicates, or those that the round still lacks, a few at a time. */
static void advance_pairs(Experiment *experiment, const Settings *settings, int replicates,
                          const Progress *progress)
{
    const int step = settings_threads(settings);
    for (int left = replicates; left > 0; left -= step) {
        const int count = experiment_advance_pairs(experiment, MIN(left, step), progress)->count;
        progress_report(progress, count ? (double)count / REPLICATES : 1);
        if (count == 0)
            break;
    }
}

static Measurement measure_pairs(Experiment *experiment, const Settings *settings, Effort effort,
                                 const Progress *progress)
{
    Measurement found = {
        .lower = bounds_lower(experiment_bounds(experiment), log2_factorial(settings->cards))};
    const PairRounds *rounds = experiment_advance_pairs(experiment, 0, progress);
    if (effort == EFFORT_LEAST || !rounds->pairs.wanted) {
        found.signal = rough_glance(rounds->plan, settings, progress);
        found.least = found.likely = distance_at_most(found.signal);
        if (found.least > GLANCE_FAR * settings->tolerance || !rounds->pairs.wanted)
            return found;
    }
    for (int made = 0; made < efforts[effort].most && !progress_is_cancelled(progress);) {
        const int more = CLAMP(made, efforts[effort].first, REPLICATES);
        advance_pairs(experiment, settings, more, progress);
        made += more;
        const double noise = fmax(rounds->noise, LEAST_NOISE * rounds->signal / sqrt(made));
        found.signal = rounds->signal;
        found.likely = distance_at_most(rounds->signal);
        found.least = rounds->pairs.sharpening
                          ? distance_at_most(rounds->signal - efforts[effort].sigmas * noise)
                          : rounds->pairs.estimate.high;
        if (!rounds->pairs.sharpening || found.least > efforts[effort].far * settings->tolerance)
            break;
    }
    return found;
}

static Measurement measure_trials(Experiment *experiment, const Settings *settings, Effort effort,
                                  const Progress *progress)
{
    const uint64_t part = settings->trials / (uint64_t)efforts[effort].trials_part;
    const uint64_t most = MIN(MAX(part, ENOUGH_TRIALS), settings->trials);
    Measurement found = {.least = 1};
    for (uint64_t trials = MIN(FIRST_TRIALS, most);
         experiment_advance(experiment, trials, progress); trials = MIN(4 * trials, most)) {
        const Distance distance = experiment_distance(experiment, settings->goal);
        const Evidence *evidence = &distance.evidence;
        /* The witness's margin allows for the worst luck; a third of it is the usual luck. */
        const double witnessed = evidence->witness.distance - evidence->margin / 3;
        const double least_signal = distance.signal - efforts[effort].sigmas * distance.noise;
        const double high = settings->goal == GOAL_HAND
                                ? distance_at_most(distance.signal)
                                : sqrt(fmax(distance.signal, 0) / (2 * M_PI));
        found = (Measurement){.signal = distance.signal,
                              .lower = evidence->lower,
                              .likely = fmax(high, PASSING_SHARE * witnessed),
                              .least = fmax(evidence->lower, distance_of_signal(least_signal))};
        const bool clear =
            distance.noise < CLEAR_NOISE * distance.signal && found.least > settings->tolerance;
        if (clear || evidence->exact || distance.verdict == VERDICT_FAIR || trials == most)
            break;
    }
    return found;
}

/* Distances close to 1 are all alike, so the rank is the signal behind the distance. Where the
 * bounds have corrected the distance, the rank is worked back from it. */
static double rank_of(double signal, double distance)
{
    const double estimate = distance_of_signal(signal);
    if (fabs(distance - estimate) < 1e-9 || estimate >= 0.99)
        return fmax(signal, 0);
    return 2 * M_PI * distance * distance / fmax(1 - distance, 0.05); /* erf's inverse, roughly */
}

RoughEstimate rough_estimate(Experiment *experiment, const Settings *settings, Effort effort,
                             const Progress *progress)
{
    const Bounds *bounds = experiment_bounds(experiment);
    const bool whole = settings->goal == GOAL_ORDER;
    const bool exact = whole && bounds->exact;
    const double needed = whole ? log2_factorial(settings->cards)
                                : log2_choose(settings->cards, settings_hand(settings));
    RoughEstimate rough = {.proved = bounds->upper <= settings->tolerance,
                           .excess = pow(bounds->upper / settings->tolerance, 2)};
    const bool pairs = whole && experiment_advance_pairs(experiment, 0, progress)->possible;
    const Measurement found =
        (pairs ? measure_pairs : measure_trials)(experiment, settings, effort, progress);

    rough.distance =
        exact ? bounds->upper : CLAMP(distance_of_signal(found.signal), found.lower, bounds->upper);
    rough.rank =
        rank_of(found.signal, rough.distance) * (1 + fmax(1 - bounds->entropy.bits / needed, 0));
    rough.may_mix = rough.proved;
    if (!rough.proved && !exact) {
        /* Moves that spend too little randomness never pass, so their excess must be above 1. */
        const bool enough = bounds_spend_enough(bounds, needed);
        rough.excess =
            fmax(pow(found.likely / (PASSING_SHARE * settings->tolerance), 2), enough ? 0 : 2);
        rough.may_mix = enough && found.least <= settings->tolerance;
    }
    return rough;
}

bool rough_run(Experiment *experiment, const Settings *settings, const Progress *progress)
{
    const uint64_t trials = 2 * FIRST_TRIALS + 10 * (uint64_t)settings->cards; /* ten to a place */
    experiment_advance_pairs(experiment, efforts[EFFORT_USUAL].first, progress);
    return experiment_advance(experiment, MIN(trials, settings->trials), progress);
}

bool rough_or_full_run(Experiment *experiment, const Settings *settings, const Progress *progress)
{
    experiment_advance_pairs(experiment, REPLICATES, progress);
    for (uint64_t trials = SHORT_RUN_TRIALS; trials < settings->trials; trials *= 3) {
        if (!experiment_advance(experiment, trials, progress))
            return false;
        if (experiment_distance(experiment, settings->goal).verdict == VERDICT_UNFAIR)
            return true;
    }
    return experiment_finish(experiment, progress);
}
