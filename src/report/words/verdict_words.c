#include "report/words/verdict_words.h"

#include <math.h>

#include "report/screen/canvas.h"
#include "report/words/audit_words.h"
#include "report/words/fault_words.h"
#include "report/words/format.h"
#include "stats/bias/question_test.h"
#include "stats/fair/tails.h"

const char *describe_verdict(Verdict verdict)
{
    static const char *const words[] = {
        [VERDICT_FAIR] = GOOD "MIXED (proved)" PLAIN,
        [VERDICT_UNFAIR] = BAD "NOT MIXED" PLAIN,
        [VERDICT_PASSES] = GOOD "MIXED (tested)" PLAIN,
        [VERDICT_UNDECIDED] = UNSURE "CANNOT TELL" PLAIN,
    };
    return words[verdict];
}

Label describe_goal(const Settings *settings, Goal goal)
{
    return goal == GOAL_ORDER ? label_of("Whole deck")
                              : label_of("Hand of %d", settings_hand(settings));
}

static const char *describe_fixed(Writer *writer, const Bounds *bounds)
{
    if (bounds->period == 1)
        writer_add(writer, "Nothing is left to chance: the deck ends exactly as it began.");
    else
        writer_add(writer, "Nothing is left to chance: the order is the same every time.");
    if (bounds->period > 1)
        writer_add(writer, " %s repeats restore the deck.", number_grouped(bounds->period).text);
    return "Positions";
}

static const char *describe_unfair(Writer *writer, const Result *result, Goal goal)
{
    const Bounds *bounds = &result->findings.bounds;
    const Distance *distance = &result->findings.distances[goal];
    const double tolerance = result->settings.tolerance;
    const bool witnessed = distance->evidence.witness.distance > distance->evidence.margin;
    const bool explains = witnessed && distance->evidence.witness.distance >
                                           fmin(tolerance, distance_figure(distance) / 2);
    if (bounds->fixed)
        return describe_fixed(writer, bounds);
    if (distance->from_hand && result->findings.distances[GOAL_HAND].verdict == VERDICT_UNFAIR)
        return describe_unfair(writer, result, GOAL_HAND);
    if (!explains && distance->starved > tolerance) {
        writer_add(writer,
                   "Too little is left to chance: the moves spend %.0f bits, and it takes %.0f.",
                   floor(bounds->entropy.bits), ceil(distance->bits_needed));
        return "Mixing";
    }
    const StatisticId surest = findings_surest_statistic(&result->findings);
    if (!witnessed && goal == GOAL_ORDER && surest != STATISTIC_COUNT) {
        writer_add(writer, "There is a bias: ");
        fault_of_statistic(writer, result,
                           &(Witness){.kind = WITNESS_STATISTIC, .index = (int)surest});
        writer_add(writer, ".");
        return "Order";
    }
    if (!witnessed) {
        writer_add(writer, distance->evidence.exact
                               ? "The formula for these moves says that the old order survives."
                               : "No one fault stands out, but many small ones add up.");
        return "Mixing";
    }
    if (goal == GOAL_ORDER && bounds->flattened)
        writer_add(writer, "A cut flattens the map, but ");
    else if (!explains)
        writer_add(writer, "Small faults add up; ");
    size_t start = writer->length;
    bool first = explains && !(goal == GOAL_ORDER && bounds->flattened);
    const char *view = fault_of_witness(writer, result, &distance->evidence.witness);
    if (first)
        writer->text[start] = (char)to_upper(writer->text[start]);
    writer_add(writer, ".");
    return view;
}

/* That there is a bias can be plain before its size is. */
static void describe_known_bias(Writer *writer, const Result *result)
{
    const StatisticId id = findings_surest_statistic(&result->findings);
    if (id == STATISTIC_COUNT) {
        writer_add(writer, "%s",
                   result->findings.bias_detected ? "There is a bias. Is it too large? " : "");
        return;
    }
    writer_add(writer, "There is a bias: ");
    fault_of_statistic(writer, result, &(Witness){.kind = WITNESS_STATISTIC, .index = (int)id});
    writer_add(writer, ". Is it too large? ");
}

static void describe_forecast(Writer *writer, const Result *result, Forecast forecast)
{
    const bool moves = result_covers(result, COVERS_MOVES);
    const Label count =
        format_roughly(forecast.trials - (moves ? 0 : (double)result->tally.trials));
    const char *unit = result->origin->unit;
    if (isnan(forecast.trials))
        writer_add(writer, "It takes more %ss to tell; it is too early to say how many.", unit);
    else if (forecast.if_fair && !moves)
        writer_add(writer,
                   "If the shuffle is fair, it takes about %s more %ss to show it. A biased one "
                   "may show sooner.",
                   count.text, unit);
    else
        writer_add(writer, "It takes about %s %s%s%s to tell.", count.text, moves ? "" : "more ",
                   unit, strcmp(count.text, "1") == 0 ? "" : "s");
}

static void describe_undecided(Writer *writer, const Result *result, const Distance *distance)
{
    switch (distance->missing) {
    case MISSING_TRIALS:
        describe_forecast(writer, result, distance->forecast);
        break;
    case MISSING_PAIRS:
        writer_add(writer, "Not every pair of cards has been checked yet.");
        break;
    case MISSING_VARIETY:
        writer_add(writer,
                   "The same orders keep coming back, so no test of single decks can pass it.");
        break;
    case MISSING_RANDOMNESS:
        writer_add(
            writer,
            "The moves may not spend the %.0f bits of randomness that it takes; add another move.",
            ceil(distance->bits_needed));
        break;
    case MISSING_ORDER:
        if (result->tally.shape.observed.unseen > 0)
            writer_add(writer, "The log shows too little of each deck to pass the whole of it%s.",
                       result_covers(result, COVERS_HANDS) ? "; --goal hand judges the hand" : "");
        else
            writer_add(
                writer,
                "Positions alone cannot show that a deck is mixed: a single cut makes them flat.");
        break;
    default:
        writer_add(writer, "It is on the line: too near the tolerance of %g to call. %s",
                   result->settings.tolerance,
                   result_covers(result, COVERS_MOVES)
                       ? "One more move will settle it; more trials will not."
                       : "More decks will not settle it.");
    }
}

/* A bound is rounded up, so that it stays one. */
static Label bound_percent(double bound)
{
    return label_of("%.2f%%", fmax(ceil(bound * 10000 - 1e-9), 1) / 100);
}

const char *describe_reason(Writer *writer, const Result *result, Goal goal)
{
    const Distance *distance = &result->findings.distances[goal];
    const char *subject = goal == GOAL_ORDER ? "order" : "hand";
    if (distance->from_between && result->between && distance->verdict == VERDICT_UNFAIR) {
        writer_add(writer, "Each deck is too like the one before. ");
        describe_unfair(writer, result->between, goal);
        return NULL;
    }
    switch (distance->verdict) {
    case VERDICT_UNFAIR:
        return describe_unfair(writer, result, goal);
    case VERDICT_FAIR:
        if (distance->evidence.upper == 0 &&
            !sequence_uses(&result->settings.sequence, &move_scatter) &&
            !sequence_uses(&result->settings.sequence, &move_riffle))
            writer_add(writer, "Every %s is equally likely.", subject);
        else
            writer_add(writer,
                       "No bet on the %s is off by more than %s: proved for this model of "
                       "the moves.",
                       subject, bound_percent(distance->evidence.upper).text);
        break;
    case VERDICT_PASSES:
        writer_add(writer,
                   "By every test, the odds of any bet on the %s are within %s of fair. That is "
                   "not a proof.",
                   subject,
                   bound_percent(
                       fmax(distance->evidence.estimate.high, distance->evidence.witness.distance))
                       .text);
        if (goal == GOAL_ORDER && distance->method == METHOD_COUNTED)
            writer_add(writer, " Here only the weaker test can be made, which misses some faults "
                               "in pairs of cards.");
        break;
    case VERDICT_UNDECIDED:
        if (goal == result->settings.goal && distance->missing == MISSING_TRIALS)
            describe_known_bias(writer, result);
        describe_undecided(writer, result, distance);
        break;
    }
    return NULL;
}

void describe_bet(Writer *writer, const Result *result)
{
    const Distance *distance = result_distance(result);
    const bool bound =
        distance->noisy || (isnan(distance->evidence.estimate.value) && !distance->evidence.exact);
    const double figure = bound ? distance->evidence.lower : distance_figure(distance);
    const double games = figure < 0.02 ? 1000 : 100;
    if (distance->verdict != VERDICT_UNFAIR || figure < 0.002)
        return;
    if (figure >= 0.995)
        writer_add(writer, "A bet that is hopeless with a fair deck is sure to win. ");
    else
        writer_add(writer, "The best bet wins %s%.0f more games in %.0f than it should. ",
                   bound ? "at least " : "", bound ? floor(figure * games) : figure * games, games);
}

void describe_detection(Writer *writer, const Result *result)
{
    const char *unit = result->origin->unit;
    const Label trials = number_grouped(result->tally.trials);
    const char *plural = text_plural((double)result->tally.trials);
    if (result->suspicious)
        writer_add(writer,
                   UNSURE
                   "Suspicious:" PLAIN
                   " fair decks look this odd only %s (%s). That is not enough to call it bias.",
                   describe_luck(result->luck).text, result->findings.least_label);
    else if (!result->findings.bias_detected)
        writer_add(writer, "No bias detected in %s %s%s.", trials.text, unit, plural);
    else if (verdict_is_mixed(result_distance(result)->verdict))
        writer_add(writer,
                   "Bias detected: %s %s%s can tell this from a perfect shuffle, but for "
                   "the %s the difference is within your tolerance.",
                   trials.text, unit, plural,
                   result->settings.goal == GOAL_ORDER ? "whole deck" : "opening hand");
    else
        writer_add(writer, "Bias detected: luck cannot explain %s %s%s like this.", trials.text,
                   unit, plural);
}

void describe_bracket(Writer *writer, const Distance *distance)
{
    const double lower = floor(distance->evidence.lower * 1000) / 1000;
    const double upper = ceil(distance->evidence.upper * 1000) / 1000;
    const bool estimated = !isnan(distance->evidence.estimate.value);
    if (distance->evidence.exact) {
        writer_add(writer, "exact");
        return;
    }
    if (distance->noisy) {
        writer_add(writer, "anywhere from %.3f to %.3f",
                   floor(distance->evidence.estimate.low * 1000) / 1000,
                   ceil(distance->evidence.estimate.high * 1000) / 1000);
        return;
    }
    /* A bound of 0 or 1 says nothing. */
    writer_add(writer, "%s", estimated ? "estimated" : "no estimate");
    if (lower > 0)
        writer_add(writer, "; at least %.3f", lower);
    if (upper < 1)
        writer_add(writer, "%s at most %.3f", lower > 0 ? "," : ";", upper);
}

void describe_move_notes(Writer *writer, const Sequence *sequence)
{
    for (int i = 0; i < MOVE_COUNT; i++)
        if (move_at(i)->note && sequence_uses(sequence, move_at(i)))
            writer_add(writer, "Note: %s\n", move_at(i)->note);
    const Step *step = sequence->steps;
    while (step < sequence_end(sequence) && !step->note)
        step++;
    if (step < sequence_end(sequence))
        writer_add(writer, "Note: %s\n", step->note);
}

SequenceText describe_subject(const Result *result)
{

    SequenceText text = sequence_print(&result->settings.sequence);
    SequenceText subject;
    text_copy(subject.text, sizeof subject.text,
              result->origin->subject ? result->origin->subject : describe_sequence(&text));
    return subject;
}

const char *describe_sequence(const SequenceText *sequence)
{
    return *sequence->text ? sequence->text : "no moves";
}
