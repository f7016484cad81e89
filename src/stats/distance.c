#include "stats/distance.h"

#include "stats/hand.h"
#include "stats/tails.h"

#define MARGIN_RISK 0.001 /* the chance that a histogram ever strays beyond the margin */
#define ESTIMATE_SIGMAS 6

/* What the trials show of one goal. */
typedef struct {
    Witnesses witnesses;
    int size;              /* cards in the deck or the hand; a histogram has one bin more */
    ChiSquare pooled;      /* all the chi-squares that the estimate rests on */
    double settled_trials; /* from which `pooled` has a p */
    double bits_needed;    /* log2 of the number of outcomes */
} Sample;

static Sample order_sample(const Tally *tally)
{
    const int cards = tally->shape.cards;
    Sample sample = {witnesses_of_order(tally), cards, CHI_SQUARE_NONE,
                     chi_square_trials_needed(cards), log2_factorial(cards)};
    if (tally_covers(tally, COVERS_ORDER))
        sample.pooled = chi_square_add(
            chi_square_of_positions(chi_square_pearson(tally), tally),
            chi_square_add(chi_square_of_neighbours(tally), chi_square_of_gaps(tally)));
    return sample;
}

static Sample hand_sample(const Tally *tally)
{
    const TallyShape shape = tally->shape;
    return (Sample){hand_witnesses(tally), shape.hand,
                    tally_covers(tally, COVERS_HANDS) ? hand_chi_square(tally) : CHI_SQUARE_NONE,
                    hand_trials_needed(shape), log2_choose(shape.cards, shape.hand)};
}

/* Hoeffding's inequality, summed over every set of bins, every histogram and every number of
 * trials. So the margin holds however often anyone looks. */
static double margin_at(const Sample *sample, double trials)
{
    double looks = sample->witnesses.histograms * trials * (trials + 1);
    return sqrt(((sample->size + 1) * M_LN2 + log(looks / MARGIN_RISK)) / (2 * trials));
}

static double noise_at(const Sample *sample, double signal, double trials)
{
    return sqrt(2 * sample->pooled.df + 4 * fmax(0, signal) * trials) / trials;
}

/* The distance between two normal laws that far apart. */
double distance_of_signal(double signal)
{
    return erf(sqrt(fmax(0, signal) / 8));
}

/* Adds what so many trials show to what is known without any. */
static Evidence with_trials(Evidence known, const Sample *sample, double signal, double trials)
{
    const double spread = ESTIMATE_SIGMAS * noise_at(sample, signal, trials);
    known.margin = margin_at(sample, trials);
    if (!isnan(signal) && trials >= sample->settled_trials)
        known.estimate = (Estimate){distance_of_signal(signal), distance_of_signal(signal - spread),
                                    distance_of_signal(signal + spread)};
    return evidence_reconciled(known);
}

/* The trials at which the verdict would be decided, if what stands clear of the noise now is the
 * truth. Infinite if none within the limit would do. */
static double trials_to_decide(const Distance *now, Evidence known, const Sample *sample,
                               const Grounds *grounds, double suspected)
{
    const double measured = fmax(suspected, known.witness.distance - now->evidence.margin);
    const bool clear = !isnan(now->evidence.estimate.value) && now->signal > 3 * now->noise;
    double trials = (double)grounds->tally->trials;
    while ((trials = ceil(trials * 1.1)) <= (double)MAX_TRIALS) {
        known.witness.distance = measured + sqrt((sample->size + 1) / (2 * M_PI * trials));
        const Evidence then = with_trials(
            known, sample, clear ? now->signal : 2 * noise_at(sample, 0, trials), trials);
        if (verdict_of(&then, grounds->tolerance) != VERDICT_UNDECIDED)
            return trials;
    }
    return INFINITY;
}

/* Histograms cannot see how few orders there are, so they must not pass such a shuffle. */
static Missing doubt_of(const Grounds *grounds, double bits_needed)
{
    const RepeatFindings *repeats = &grounds->repeats;
    if (repeats->log_p < DETECTION_LOG_P && repeats->pairs > 2 * repeats->fair_pairs)
        return MISSING_VARIETY;
    return model_spends(&grounds->model, bits_needed) ? MISSING_NOTHING : MISSING_RANDOMNESS;
}

Distance distance_of(const Grounds *grounds, Goal goal, double suspected)
{
    const Model *model = &grounds->model;
    const double trials = (double)grounds->tally->trials;
    const Sample sample = (goal == GOAL_ORDER ? order_sample : hand_sample)(grounds->tally);
    Distance distance = {.starved = model_lower_bound(model, sample.bits_needed),
                         .bits_needed = sample.bits_needed,
                         .signal = (sample.pooled.value - sample.pooled.df) / trials,
                         .trials_needed = NAN};
    const Evidence known = {.lower = distance.starved,
                            .upper = model->upper,
                            .exact = model->exact && (goal == GOAL_ORDER || model->upper == 0),
                            .estimate = ESTIMATE_NONE,
                            .witness = sample.witnesses.best,
                            .doubt = doubt_of(grounds, sample.bits_needed)};
    const Evidence *evidence = &distance.evidence;
    distance.evidence = with_trials(known, &sample, distance.signal, trials);
    distance.verdict = verdict_of(evidence, grounds->tolerance);
    distance.noise = noise_at(&sample, distance.signal, trials);
    distance.detected =
        evidence->witness.distance > evidence->margin ||
        (!isnan(evidence->estimate.value) && distance.signal > ESTIMATE_SIGMAS * distance.noise);
    if (distance.verdict != VERDICT_UNDECIDED)
        return distance;

    distance.missing = isnan(distance.signal) ? MISSING_ORDER
                       : known.doubt          ? known.doubt
                                              : MISSING_MARGIN;
    if (distance.missing != MISSING_ORDER && distance.missing != MISSING_VARIETY)
        distance.trials_needed = trials_to_decide(&distance, known, &sample, grounds, suspected);
    if (isfinite(distance.trials_needed))
        distance.missing = MISSING_TRIALS;
    return distance;
}

double distance_figure(const Distance *distance)
{
    return fmax(distance->evidence.estimate.value, distance->evidence.lower);
}

const char *goal_key(Goal goal)
{
    return goal == GOAL_ORDER ? "order" : "hand";
}
