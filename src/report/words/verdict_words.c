#include "report/words/verdict_words.h"

#include <math.h>

#include "report/words/audit_words.h"
#include "report/words/format.h"

const char *verdict_mark(Verdict verdict)
{
    return verdict_is_mixed(verdict) ? GOOD : verdict == VERDICT_UNFAIR ? BAD : UNSURE;
}

Label describe_verdict(Verdict verdict)
{
    static const char *const words[] = {
        [VERDICT_FAIR] = N_("MIXED (proved)"),
        [VERDICT_UNFAIR] = N_("NOT MIXED"),
        [VERDICT_PASSES] = N_("MIXED (tested)"),
        [VERDICT_UNDECIDED] = N_("CANNOT TELL"),
    };
    return label_of("%s%s" PLAIN, verdict_mark(verdict), _(words[verdict]));
}

Label describe_verdict_briefly(Verdict verdict)
{
    const char *word = verdict_is_mixed(verdict)   ? _("MIXED")
                       : verdict == VERDICT_UNFAIR ? _("NOT MIXED")
                                                   : _("UNSURE");
    return label_of("%s%s" PLAIN, verdict_mark(verdict), word);
}

Label describe_goal(const Settings *settings, Goal goal)
{
    return goal == GOAL_ORDER ? label_of(_("Whole deck"))
                              : label_of(_("Hand of %d"), settings_hand(settings));
}

Label describe_tolerance(double tolerance)
{
    return label_of(_("<faint>Distance from fair: 0 is perfect, and up to %g counts as mixed."),
                    tolerance);
}

static ViewId describe_fixed(Writer *writer, const Bounds *bounds)
{
    if (bounds->period == 1)
        writer_add(writer, _("Nothing is left to chance: the deck ends exactly as it began."));
    else
        writer_add(writer, _("Nothing is left to chance: the order is the same every time."));
    if (bounds->period > 1)
        writer_add(writer, _(" %s repeats restore the deck."), number_grouped(bounds->period).text);
    return VIEW_POSITIONS;
}

static ViewId describe_unfair(Writer *writer, const Result *result, Goal goal)
{
    const Bounds *bounds = &result->findings.bounds;
    const Distance *distance = &result->findings.distances[goal];
    const Witness *witness = &distance->evidence.witness;
    const double tolerance = result->settings.tolerance;
    const bool witnessed = witness->distance > distance->evidence.margin;
    const bool explains =
        witnessed && witness->distance > fmin(tolerance, distance_figure(distance) / 2);
    if (bounds->fixed)
        return describe_fixed(writer, bounds);
    if (distance->from_hand && result->findings.distances[GOAL_HAND].verdict == VERDICT_UNFAIR)
        return describe_unfair(writer, result, GOAL_HAND);
    if (!explains && distance->starved > tolerance) {
        writer_add(writer,
                   _("Too little is left to chance: the moves spend %.0f bits, and it takes %.0f."),
                   floor(bounds->entropy.bits), ceil(distance->bits_needed));
        return VIEW_MIXING;
    }
    const StatisticId surest = findings_surest_statistic(&result->findings);
    if (!witnessed && goal == GOAL_ORDER && surest != STATISTIC_COUNT) {
        writer_add(writer, _("There is a bias: %s."), describe_mean(result, surest).text);
        return VIEW_ORDER;
    }
    if (!witnessed) {
        writer_add(writer, distance->evidence.exact
                               ? _("The formula for these moves says that the old order survives.")
                               : _("No one fault stands out, but many small ones add up."));
        return VIEW_MIXING;
    }
    const Label fault = describe_witness(result, witness);
    if (goal == GOAL_ORDER && bounds->flattened)
        writer_add(writer, _("A cut flattens the map, but %s."), fault.text);
    else if (!explains)
        writer_add(writer, _("Small faults add up; %s."), fault.text);
    else
        writer_add(writer, "%s", text_as_sentence(fault.text).text);
    return view_of_witness(result, witness);
}

/* Adds nothing, and returns false, if the low end of the distance is about 0. */
static bool describe_least_bias(Writer *writer, const Distance *distance)
{
    const double least =
        floor(fmax(distance->evidence.lower, distance->evidence.estimate.low) * 1000);
    if (least > 0)
        writer_add(writer, _("The shuffle is biased, by at least %.3f. "), least / 1000);
    return least > 0;
}

/* A few decks can show that there is a bias before they show its size. */
static void describe_known_bias(Writer *writer, const Result *result)
{
    const StatisticId id = findings_surest_statistic(&result->findings);
    if (result->origin != ORIGIN_RUN && result->findings.bias_detected &&
        describe_least_bias(writer, result_distance(result)))
        writer_add(writer, _("Is it over the tolerance? "));
    else if (id != STATISTIC_COUNT)
        writer_add(writer, _("There is a bias: %s. Is it too large? "),
                   describe_mean(result, id).text);
    else if (result->findings.bias_detected)
        writer_add(writer, _("There is a bias. Is it too large? "));
}

/* A run starts again, so it is told its trials in all. An audit is told how many to add. */
static void describe_forecast(Writer *writer, const Result *result, Forecast forecast)
{
    const bool moves = result_covers(result, COVERS_MOVES);
    const double count = forecast.trials - (moves ? 0 : (double)result->tally.trials);
    if (isnan(forecast.trials))
        writer_add(writer,
                   moves ? _("It takes more trials to tell; it is too early to say how many.")
                         : _("It takes a longer log to tell; it is too early to say how long."));
    else if (moves)
        writer_add(writer, _("It takes about %s trials to tell."), format_roughly(count).text);
    else
        writer_add(writer,
                   forecast.if_fair ? _("If the shuffle is fair, it takes about %s to show it. A "
                                        "biased one may show sooner.")
                                    : _("It takes about %s to tell."),
                   describe_more_trials(result->origin, count).text);
}

static void describe_undecided(Writer *writer, const Result *result, const Distance *distance)
{
    switch (distance->missing) {
    case MISSING_TRIALS:
        describe_forecast(writer, result, distance->forecast);
        break;
    case MISSING_PAIRS:
        writer_add(writer, _("Not every pair of cards has been checked yet."));
        break;
    case MISSING_PRECISION:
        writer_add(writer, _("The estimate is mostly noise, as it is when one move mixes a great "
                             "deal at once. More trials will not sharpen it."));
        break;
    case MISSING_SHAPE:
        writer_add(writer, _("A few cards stick, and the estimate may overstate that. No bet that "
                             "was measured is off by more than the tolerance."));
        break;
    case MISSING_SIZE:
        if (!describe_least_bias(writer, distance))
            writer_add(writer,
                       _("The shuffle is biased, by an amount that could not be measured. "));
        writer_add(writer,
                   _("An audit may see only a part of a bias, so it cannot pass this one."));
        break;
    case MISSING_VARIETY:
        writer_add(writer,
                   _("The same orders keep coming back, so no test of single decks can pass it."));
        break;
    case MISSING_COPIES:
        writer_add(writer, _("Copies of a card cannot be followed from one deck to the next, so "
                             "this log cannot pass. Give each card its own label."));
        break;
    case MISSING_RANDOMNESS:
        writer_add(writer,
                   _("The moves may not spend the %.0f bits of randomness that it takes; add "
                     "another move."),
                   ceil(distance->bits_needed));
        break;
    case MISSING_ORDER:
        if (result->tally.shape.observed.unseen == 0)
            writer_add(writer, _("Positions alone cannot show that a deck is mixed: a single cut "
                                 "makes them flat."));
        else if (result_covers(result, COVERS_HANDS))
            writer_add(writer, _("The log shows too little of each deck to pass the whole of it; "
                                 "--goal hand judges the hand."));
        else
            writer_add(writer, _("The log shows too little of each deck to pass the whole of it."));
        break;
    default:
        writer_add(writer, _("It is on the line: too near the tolerance of %g to call. "),
                   result->settings.tolerance);
        writer_add(writer, result_covers(result, COVERS_MOVES)
                               ? _("More shuffling will settle it; more trials will not.")
                               : _("More decks will not settle it."));
    }
}

ViewId describe_reason(Writer *writer, const Result *result, Goal goal)
{
    const Distance *distance = &result->findings.distances[goal];
    const Evidence *evidence = &distance->evidence;
    const bool order = goal == GOAL_ORDER;
    if (distance->from_between && result->between && distance->verdict == VERDICT_UNFAIR) {
        writer_add(writer, _("Each deck is too like the one before. "));
        describe_unfair(writer, result->between, goal);
        return VIEW_NONE;
    }
    switch (distance->verdict) {
    case VERDICT_UNFAIR:
        return describe_unfair(writer, result, goal);
    case VERDICT_FAIR:
        if (evidence->upper == 0 && !sequence_uses(&result->settings.sequence, &move_scatter) &&
            !sequence_uses(&result->settings.sequence, &move_riffle))
            writer_add(writer, order ? _("Every order is equally likely.")
                                     : _("Every hand is equally likely."));
        else
            writer_add(writer,
                       order ? _("A formula proves that these moves mix the deck well enough.")
                             : _("A formula proves that these moves mix the hand well enough."));
        break;
    case VERDICT_PASSES:
        writer_add(
            writer,
            order ? _("Every test finds the deck mixed well enough, though tests are no proof.")
                  : _("Every test finds the hand mixed well enough, though tests are no proof."));
        if (distance->complete)
            writer_add(writer, order
                                   ? _(" Whole orders were counted, so no kind of bias is unseen.")
                                   : _(" Whole hands were counted, so no kind of bias is unseen."));
        break;
    case VERDICT_UNDECIDED:
        if (goal == result->settings.goal && distance->missing == MISSING_TRIALS)
            describe_known_bias(writer, result);
        describe_undecided(writer, result, distance);
        break;
    }
    return VIEW_NONE;
}

/* The bet is to guess which of two decks is the fair one. A histogram that is d from its fair law
 * wins it with the chance (1 + d) / 2. Luck's margin is taken off d first. */
void describe_bet(Writer *writer, const Result *result)
{
    const Distance *distance = result_distance(result);
    const Witness *witness = &distance->evidence.witness;
    const double wins = floor(50 * (1 + witness->distance - distance->evidence.margin));
    const bool is_of_game = witness->kind == WITNESS_QUESTION || witness->kind == WITNESS_GROUP ||
                            witness->kind == WITNESS_COPIES;
    if (distance->verdict != VERDICT_UNFAIR || !(wins > 51) || is_of_game ||
        distance->from_between || distance->from_hand)
        return;
    writer_add(writer,
               _("Someone who knew the old order could bet on which of two decks was shuffled this "
                 "way, and win at least %.0f times in 100. "),
               wins);
}

void describe_detection(Writer *writer, const Result *result)
{
    const Label trials = describe_trials(result->origin, (double)result->tally.trials);
    if (result->suspicious)
        writer_add(writer,
                   _("<unsure>Suspicious:</unsure> fair decks look this odd only %s (%s). That is "
                     "not enough to call it bias."),
                   describe_luck(result->luck).text, _(result->findings.least_label));
    else if (!result->findings.bias_detected)
        writer_add(writer, _("No bias detected in %s."), trials.text);
    else if (!verdict_is_mixed(result_distance(result)->verdict))
        writer_add(writer, _("Bias detected: luck cannot explain %s like this."), trials.text);
    else
        writer_add(writer, _("It is not perfect, but what is left is within your tolerance."));
}

Label describe_bracket(const Distance *distance)
{
    const Evidence *evidence = &distance->evidence;
    if (evidence->exact)
        return label_of(_("exact"));
    if (distance->noisy && distance->missing == MISSING_SIZE)
        return label_of(_("the decks show a bias"));
    if (distance->noisy)
        return label_of(verdict_is_mixed(distance->verdict) ? _("too small to measure")
                                                            : _("only a rough figure"));
    if (isnan(evidence->estimate.value))
        return label_of(_("no estimate"));
    if (distance->method == METHOD_COUNTED && !distance->complete)
        return label_of(_("estimated, or more"));
    return label_of(distance->method == METHOD_ORDERS ? _("measured") : _("estimated"));
}

void describe_move_notes(Writer *writer, const Sequence *sequence)
{
    for (int i = 0; i < MOVE_COUNT; i++)
        if (move_at(i)->note && sequence_uses(sequence, move_at(i)))
            writer_add(writer, _("Note: %s\n"), _(move_at(i)->note));
    const Step *step = sequence->steps;
    while (step < sequence_end(sequence) && !step->note)
        step++;
    if (step < sequence_end(sequence))
        writer_add(writer, _("Note: %s\n"), _(step->note));
}

const char *describe_origin(Origin origin)
{
    return origin == ORIGIN_GAMES   ? _("games played elsewhere")
           : origin == ORIGIN_HANDS ? _("hands dealt elsewhere")
                                    : _("shuffles made elsewhere");
}

SequenceText describe_subject(const Result *result)
{
    const SequenceText text = sequence_print(&result->settings.sequence);
    SequenceText subject;
    text_copy(subject.text, sizeof subject.text,
              result->origin == ORIGIN_RUN ? describe_sequence(&text)
                                           : describe_origin(result->origin));
    return subject;
}

const char *describe_sequence(const SequenceText *sequence)
{
    return *sequence->text ? sequence->text : _("no moves");
}
