#include "stats/distance.h"

#include "stats/tails.h"

#define MARGIN_RISK 0.001 /* the chance that a histogram ever strays beyond the margin */
#define ESTIMATE_SIGMAS 6

/* Hoeffding's inequality, summed over every set of bins, every histogram and every number of
 * trials. So the margin holds however often anyone looks. */
static double margin_at(const Evidence *evidence, double trials)
{
    double looks = evidence->witnesses.histograms * trials * (trials + 1);
    return sqrt(((evidence->size + 1) * M_LN2 + log(looks / MARGIN_RISK)) / (2 * trials));
}

static double noise_at(const Evidence *evidence, double signal, double trials)
{
    return sqrt(2 * evidence->pooled.df + 4 * fmax(0, signal) * trials) / trials;
}

/* The distance between two normal laws that far apart. */
double distance_of_signal(double signal)
{
    return erf(sqrt(fmax(0, signal) / 8));
}

static double bracketed(const Distance *distance, double signal)
{
    return fmin(fmax(distance_of_signal(signal), distance->lower), distance->upper);
}

/* Fills in the bracket, the estimate and the verdict from `measured` and `signal`. */
static void decide(Distance *distance, const Evidence *evidence, double trials, double tolerance)
{
    distance->margin = margin_at(evidence, trials);
    double lower = fmax(distance->starved, distance->measured - distance->margin);
    distance->lower = distance->exact ? distance->upper : fmin(lower, distance->upper);

    distance->estimate = distance->low = distance->high = NAN;
    distance->noise = noise_at(evidence, distance->signal, trials);
    if (!isnan(distance->signal) && trials >= evidence->settled_trials) {
        double spread = ESTIMATE_SIGMAS * distance->noise;
        distance->estimate = bracketed(distance, distance->signal);
        distance->low = bracketed(distance, distance->signal - spread);
        distance->high = bracketed(distance, distance->signal + spread);
    }

    if (distance->upper <= tolerance)
        distance->verdict = VERDICT_FAIR;
    else if (distance->lower > tolerance || distance->low > tolerance)
        distance->verdict = VERDICT_UNFAIR;
    else if (distance->measured + distance->margin <= tolerance && distance->high <= tolerance &&
             model_spends(evidence->model, evidence->bits_needed))
        distance->verdict = VERDICT_PASSES;
    else
        distance->verdict = VERDICT_UNDECIDED;
}

/* The trials at which the verdict would be decided, if what stands clear of the noise now is the
 * truth. Infinite if none within the limit would do. */
static double trials_to_decide(const Distance *now, const Evidence *evidence, double tolerance)
{
    const double measured = fmax(evidence->suspected, now->measured - now->margin);
    const bool clear = !isnan(now->estimate) && now->signal > 3 * now->noise;
    double trials = evidence->trials;
    while ((trials = ceil(trials * 1.1)) <= (double)MAX_TRIALS) {
        Distance then = *now;
        double sampling_error = sqrt((evidence->size + 1) / (2 * M_PI * trials));
        then.measured = measured + sampling_error;
        then.signal = clear ? now->signal : 2 * noise_at(evidence, 0, trials);
        decide(&then, evidence, trials, tolerance);
        if (then.verdict != VERDICT_UNDECIDED)
            return trials;
    }
    return INFINITY;
}

static void find_missing(Distance *distance, const Evidence *evidence, double tolerance)
{
    if (isnan(distance->signal)) {
        distance->missing = MISSING_ORDER;
        return;
    }
    distance->trials_needed = trials_to_decide(distance, evidence, tolerance);
    if (!isinf(distance->trials_needed))
        distance->missing = MISSING_TRIALS;
    else if (!model_spends(evidence->model, evidence->bits_needed))
        distance->missing = MISSING_RANDOMNESS;
    else
        distance->missing = MISSING_MARGIN;
}

Distance distance_judge(const Evidence *evidence, double tolerance)
{
    const Model *model = evidence->model;
    Distance distance = {
        .upper = model->upper,
        .exact = model->exact && (evidence->whole_deck || model->upper == 0),
        .measured = evidence->witnesses.best.distance,
        .witness = evidence->witnesses.best,
        .starved = model_lower_bound(model, evidence->bits_needed),
        .bits_needed = evidence->bits_needed,
        .signal = (evidence->pooled.value - evidence->pooled.df) / evidence->trials,
        .trials_needed = NAN,
    };
    decide(&distance, evidence, evidence->trials, tolerance);
    distance.detected =
        distance.measured > distance.margin ||
        (!isnan(distance.low) && distance.signal > ESTIMATE_SIGMAS * distance.noise);
    if (distance.verdict == VERDICT_UNDECIDED)
        find_missing(&distance, evidence, tolerance);
    return distance;
}

double distance_figure(const Distance *distance)
{
    return isnan(distance->estimate) ? distance->lower : distance->estimate;
}

const char *verdict_key(Verdict verdict)
{
    static const char *const keys[] = {
        [VERDICT_FAIR] = "fair",
        [VERDICT_UNFAIR] = "unfair",
        [VERDICT_PASSES] = "passes",
        [VERDICT_UNDECIDED] = "undecided",
    };
    return keys[verdict];
}
