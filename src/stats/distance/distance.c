#include "stats/distance/distance.h"

#include "stats/bias/chi_square.h"
#include "stats/distance/orders.h"
#include "stats/distance/stuck.h"
#include "stats/fair/tails.h"

#define DETECTION_SIGMAS 6

enum { FEW_CARDS = 2 };

/* Histograms cannot see how few orders there are, so they must not pass such a shuffle. */
static Missing doubt_of(const FindingsInput *input, double bits_needed)
{
    if (repeats_abound(&input->repeats))
        return MISSING_VARIETY;
    if (input->tally->shape.observed.untraced)
        return MISSING_COPIES;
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
    if (goal == GOAL_ORDER && input->pairs.sharpening)
        known.doubt = MISSING_PAIRS;
    return known;
}

/* Why a distance is undecided, given its forecast. */
static Missing missing_of(const Distance *distance, Missing doubt, double tolerance)
{
    const Estimate *estimate = &distance->evidence.estimate;
    if (isnan(distance->signal))
        return MISSING_ORDER;
    if (doubt == MISSING_VARIETY || doubt == MISSING_PAIRS || doubt == MISSING_COPIES)
        return doubt;
    const bool trials_help = distance->method != METHOD_PAIRS || estimate->high <= tolerance;
    if (trials_help && !isinf(distance->forecast.trials))
        return MISSING_TRIALS;
    if (doubt || distance->stuck)
        return doubt ? doubt : MISSING_SHAPE;
    const bool vague = distance->noisy || estimate->high - estimate->low > tolerance;
    return distance->method == METHOD_PAIRS && vague ? MISSING_PRECISION : MISSING_MARGIN;
}

/* Gives the distance its estimate from pairs or from the counts, and returns the signal behind it.
 */
static Signal estimate(Distance *distance, const FindingsInput *input, const Counted *counted)
{
    Estimate *found = &distance->evidence.estimate;
    if (counted->goal == GOAL_ORDER && input->pairs.wanted) {
        Signal signal = input->pairs.signal;
        signal.stuck += stuck_in_order(input->tally, signal.value);
        *found = input->pairs.estimate;
        found->low = isnan(found->low) ? NAN : signal_low(signal);
        distance->method = METHOD_PAIRS;
        distance->noisy = input->pairs.noisy;
        return signal;
    }
    const Signal signal = counted_taken(counted);
    *found = counted_estimate(counted);
    distance->method = isnan(signal.value) ? METHOD_NONE : METHOD_COUNTED;
    distance->noisy = !isnan(found->value) && signal.value < SIGNAL_CLEAR_SIGMAS * signal.noise;
    return signal;
}

/* Where a small deck's orders show a bias, their measurement replaces the deck's estimate, and caps
 * the hand's. Where they show none, the other estimate is the sharper. */
static void use_orders(Distance *distance, const FindingsInput *input, Goal goal)
{
    Estimate *found = &distance->evidence.estimate;
    const Estimate orders = orders_estimate(input->tally, fmax(found->low, 0));
    if (isnan(orders.value))
        return;
    distance->complete |= orders.high <= input->tolerance;
    if (!(chi_square_of_orders(input->tally).log_p < DETECTION_LOG_P))
        return;
    if (goal == GOAL_HAND) {
        *found = (Estimate){fmin(found->value, orders.value), fmin(found->low, orders.low),
                            fmin(found->high, orders.high)};
        return;
    }
    *found = orders;
    distance->method = METHOD_ORDERS;
    distance->noisy = false;
}

/* With only a few cards to follow, the bias is no sum of many small ones, so the estimate has no
 * low end. With one card, its measured histogram is the whole truth. */
static void allow_for_few_cards(Distance *distance, const Counted *counted, int followed)
{
    Estimate *found = &distance->evidence.estimate;
    const double measured = counted->witnesses.best.distance;
    if (followed == 0 || followed > FEW_CARDS || isnan(found->value))
        return;
    found->low = 0;
    if (followed == 1 && measured > 2 * counted_margin(counted))
        *found = (Estimate){measured, 0, fmax(found->high, measured)};
}

static bool detects(const Counted *counted, const Excess *excess)
{
    const Signal signal = counted_signal(counted, excess);
    return counted->trials >= counted->settled_trials &&
           signal.value > DETECTION_SIGMAS * signal.noise;
}

static Distance judge(const FindingsInput *input, Goal goal, double z)
{
    const double tolerance = input->tolerance;
    const Counted counted = counted_of(input, goal);
    const Signal wide = counted_signal(&counted, &counted.wide);
    Evidence known = known_of(input, goal, counted.bits_needed);
    Distance distance = {.evidence = known,
                         .complete = goal == GOAL_HAND && !isnan(wide.value) &&
                                     distance_at_most(signal_top(wide)) <= tolerance,
                         .starved = known.lower,
                         .bits_needed = counted.bits_needed,
                         .signal = counted.sharp.signal,
                         .df = counted.sharp.df + counted.sharp.sample_df,
                         .noise = counted_signal(&counted, &counted.sharp).noise,
                         .forecast.trials = NAN};
    Evidence *evidence = &distance.evidence;
    const Signal signal = estimate(&distance, input, &counted);
    allow_for_few_cards(&distance, &counted, input->bounds.followed);
    use_orders(&distance, input, goal);
    if (known.doubt == MISSING_COPIES && !isnan(evidence->estimate.high))
        evidence->estimate.high = 1;
    if (distance.method != METHOD_COUNTED)
        known.estimate = evidence->estimate;
    evidence->witness = counted.witnesses.best;
    evidence->margin = counted_margin(&counted);
    *evidence = evidence_reconciled(*evidence);
    /* In any badly mixed deck some hands are far too common, and that needs no remark. */
    distance.stuck =
        distance.method != METHOD_ORDERS && signal_is_stuck(signal) &&
        evidence->estimate.high > tolerance &&
        (goal == GOAL_ORDER || evidence->estimate.low <= tolerance || counted.stuck_decks > 0);
    distance.noisy = (distance.noisy || distance.stuck) && !known.exact;
    distance.method = known.exact ? METHOD_EXACT : distance.method;

    distance.detected = evidence->witness.distance > evidence->margin ||
                        detects(&counted, &counted.sharp) || detects(&counted, &counted.wide);
    distance.verdict = verdict_of(evidence, tolerance);
    if (distance.verdict != VERDICT_UNDECIDED)
        return distance;
    /* More trials narrow the range of the orders, at a pace that is not forecast. */
    if (distance.method != METHOD_ORDERS || evidence->estimate.high <= tolerance)
        distance.forecast = forecast_of(&known, &counted, z, tolerance);
    distance.missing = missing_of(&distance, known.doubt, tolerance);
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

void distance_raise(Distance *distance, Signal signal, double tolerance)
{
    Estimate *found = &distance->evidence.estimate;
    *found = (Estimate){fmax(found->value, distance_of_signal(signal.value)),
                        fmax(found->low, signal_low(signal)),
                        fmax(found->high, distance_of_signal(signal_top(signal)))};
    distance->noisy = false;
    distance->detected = true;
    if (verdict_of(&distance->evidence, tolerance) == VERDICT_UNFAIR) {
        distance->verdict = VERDICT_UNFAIR;
        distance->missing = MISSING_NOTHING;
    }
}

void distance_refuse_pass(Distance *distance)
{
    const bool would_pass =
        distance->missing == MISSING_TRIALS && distance->forecast.verdict == VERDICT_PASSES;
    if (verdict_is_mixed(distance->verdict) || would_pass || distance->missing == MISSING_MARGIN ||
        distance->missing == MISSING_SHAPE) {
        distance->verdict = VERDICT_UNDECIDED;
        distance->missing = MISSING_SIZE;
    }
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
    static const char *const keys[] = {NULL, "exact", "pairs", "counted", "orders"};
    return keys[method];
}
