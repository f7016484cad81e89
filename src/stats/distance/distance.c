#include "stats/distance/distance.h"

#include "stats/fair/tails.h"

#define CLEAR_SIGMAS 4
#define DETECTION_SIGMAS 6

/* Histograms cannot see how few orders there are, so they must not pass such a shuffle. */
static Missing doubt_of(const FindingsInput *input, double bits_needed)
{
    const RepeatFindings *repeats = &input->repeats;
    if (repeats->log_p < DETECTION_LOG_P && repeats->pairs > 2 * repeats->fair_pairs)
        return MISSING_VARIETY;
    return bounds_spend_enough(&input->bounds, bits_needed) ? MISSING_NOTHING : MISSING_RANDOMNESS;
}

/* The evidence that does not come from the trials. */
static Evidence known_of(const FindingsInput *input, Goal goal, double bits_needed)
{
    const Bounds *bounds = &input->bounds;
    Evidence known = {.lower = bounds_lower(bounds, bits_needed),
                      .upper = bounds->upper,
                      .exact = bounds->exact && (goal == GOAL_ORDER || bounds->upper == 0),
                      .estimate = ESTIMATE_NONE,
                      .doubt = doubt_of(input, bits_needed)};
    if (goal == GOAL_ORDER && input->pairs.wanted) {
        known.estimate = input->pairs.estimate;
        known.doubt = input->pairs.sharpening ? MISSING_PAIRS : known.doubt;
    }
    return known;
}

static Missing missing_of(const Distance *distance, const Evidence *known, double tolerance)
{
    if (isnan(distance->signal))
        return MISSING_ORDER;
    if (known->doubt == MISSING_VARIETY || known->doubt == MISSING_PAIRS)
        return known->doubt;
    if (distance->method == METHOD_PAIRS && fmin(known->estimate.high, known->upper) > tolerance)
        return known->doubt ? known->doubt : MISSING_MARGIN;
    if (!isinf(distance->forecast.trials))
        return MISSING_TRIALS;
    return known->doubt ? known->doubt : MISSING_MARGIN;
}

static Distance judge(const FindingsInput *input, Goal goal, double z)
{
    const Counted counted = counted_of(input->tally, goal);
    const Evidence known = known_of(input, goal, counted.bits_needed);
    const Estimate estimate = counted_estimate(&counted);
    const bool by_pairs = goal == GOAL_ORDER && input->pairs.wanted;
    Distance distance = {.evidence = known,
                         .method = known.exact             ? METHOD_EXACT
                                   : by_pairs              ? METHOD_PAIRS
                                   : isnan(counted.signal) ? METHOD_NONE
                                                           : METHOD_COUNTED,
                         .starved = known.lower,
                         .bits_needed = counted.bits_needed,
                         .signal = counted.signal,
                         .df = counted.df,
                         .noise = counted_noise(&counted),
                         .forecast.trials = NAN};
    Evidence *evidence = &distance.evidence;
    evidence->witness = counted.witnesses.best;
    evidence->margin = counted_margin(&counted);
    evidence->estimate = by_pairs ? known.estimate : estimate;
    *evidence = evidence_reconciled(*evidence);

    const double sigmas = isnan(estimate.value) ? 0 : distance.signal / distance.noise;
    distance.noisy = by_pairs ? input->pairs.noisy
                              : distance.method == METHOD_COUNTED && !isnan(estimate.value) &&
                                    sigmas < CLEAR_SIGMAS;
    distance.detected = evidence->witness.distance > evidence->margin || sigmas > DETECTION_SIGMAS;
    distance.verdict = verdict_of(evidence, input->tolerance);
    if (distance.verdict == VERDICT_UNDECIDED) {
        distance.forecast = forecast_of(&known, &counted, z, input->tolerance);
        distance.missing = missing_of(&distance, &known, input->tolerance);
    }
    return distance;
}

Distance distance_of_hand(const FindingsInput *input)
{
    return judge(input, GOAL_HAND, 0);
}

/* The deck fails as soon as either does, and passes only once both have. */
static Forecast joint_forecast(Forecast deck, Forecast hand)
{
    if (hand.verdict == VERDICT_UNFAIR)
        return deck.verdict == VERDICT_UNFAIR && !(hand.trials < deck.trials) ? deck : hand;
    if (deck.verdict == VERDICT_PASSES && hand.trials > deck.trials)
        deck.trials = hand.trials;
    return deck;
}

/* A bet on the hand is a bet on the deck, so the deck is never the fairer of the two. Only where
 * the hand's figure is mostly luck and the deck's is not does the hand's give way. */
static void raise_to_hand(Distance *deck, Distance *hand, double tolerance)
{
    Evidence *whole = &deck->evidence;
    Estimate *part = &hand->evidence.estimate;
    if (hand->noisy && !deck->noisy && !isnan(whole->estimate.value))
        part->value = fmax(fmin(part->value, whole->estimate.value), part->low);
    deck->from_hand = !hand->noisy && distance_figure(hand) > distance_figure(deck);
    deck->noisy &= !deck->from_hand;
    /* Where only hands were seen, a fair hand leaves the deck anywhere up to 1. */
    if (isnan(whole->estimate.value) && !isnan(part->value) && !whole->exact)
        deck->noisy = hand->noisy || part->value <= tolerance;
    whole->lower = fmax(whole->lower, hand->evidence.lower);
    if (!isnan(part->value))
        whole->estimate = (Estimate){
            fmax(whole->estimate.value, part->value), fmax(whole->estimate.low, part->low),
            isnan(whole->estimate.high) ? 1 : fmax(whole->estimate.high, part->value)};
    whole->doubt = whole->doubt ? whole->doubt : hand->missing;
    *whole = evidence_reconciled(*whole);

    const Verdict alone = deck->verdict;
    deck->verdict = verdict_of(whole, tolerance);
    if (deck->verdict != VERDICT_UNDECIDED) {
        deck->missing = MISSING_NOTHING;
    } else if (alone != VERDICT_UNDECIDED) {
        deck->missing = hand->missing;
        deck->forecast = hand->forecast;
    } else if (deck->missing == MISSING_TRIALS && hand->missing == MISSING_TRIALS) {
        deck->forecast = joint_forecast(deck->forecast, hand->forecast);
    }
}

void distances_of(Distance distances[GOAL_COUNT], const FindingsInput *input, double z)
{
    distances[GOAL_ORDER] = judge(input, GOAL_ORDER, z);
    distances[GOAL_HAND] = distance_of_hand(input);
    raise_to_hand(&distances[GOAL_ORDER], &distances[GOAL_HAND], input->tolerance);
}

double distance_figure(const Distance *distance)
{
    return fmax(distance->evidence.estimate.value, distance->evidence.lower);
}

bool distance_lacks_only_trials(const Distance *distance, double tolerance)
{
    return distance->missing == MISSING_TRIALS && distance->evidence.estimate.value < tolerance / 4;
}

const char *goal_key(Goal goal)
{
    return goal == GOAL_ORDER ? "order" : "hand";
}

const char *method_key(Method method)
{
    static const char *const keys[] = {NULL, "exact", "pairs", "counted"};
    return keys[method];
}
