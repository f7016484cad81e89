#include "report/words/bug_words.h"

#include <math.h>

#include "base/text/number.h"
#include "report/words/card_words.h"
#include "report/words/format.h"
#include "stats/count/matrix.h"
#include "stats/fair/tails.h"

#define PLAIN_Z 6 /* beyond luck even among a million cells */

static Label two_digits(int number)
{
    const double unit = pow(10, fmax(floor(log10(number)) - 1, 0));
    return number_grouped((uint64_t)(round(number / unit) * unit));
}

static void add_amount(Writer *writer, const Result *result)
{
    const Diagnosis *found = &result->looks_like;
    const TallyShape *shape = &(result->dependent ? result->between : result)->tally.shape;
    if (found->bug == &bug_few_swaps)
        writer_add(writer,
                   P_(" It makes about %d swap.", " It makes about %d swaps.", found->amount),
                   found->amount);
    if (found->bug == &bug_tied_keys)
        writer_add(writer, _(" The key has about %s values."), two_digits(found->amount).text);
    if (found->bug != &bug_stuck_card)
        return;
    writer_add(writer, _(" It is %s, always at position %d."),
               describe_card(shape, found->card).text, found->place + 1);
    if (found->amount > 1)
        writer_add(
            writer,
            P_(" %d more card is stuck too.", " %d more cards are stuck too.", found->amount - 1),
            found->amount - 1);
}

static void add_start(Writer *writer, const Result *result)
{
    const TallyShape *shape = &result->tally.shape;
    const uint8_t *start = result->looks_like.start;
    writer_add(
        writer,
        _(" That is for a deck that starts as %s, %s, %s ... %s; --start-order gives yours."),
        describe_card(shape, start[0]).text, describe_card(shape, start[1]).text,
        describe_card(shape, start[MIN(2, shape->cards - 1)]).text,
        describe_card(shape, start[shape->cards - 1]).text);
}

void describe_bug(Writer *writer, const Result *result)
{
    const Bug *bug = result->looks_like.bug;
    if (bug) {
        writer_add(writer,
                   result->dependent
                       ? _("<b>This looks like %s:</b> %s, on a deck that is not reset.")
                       : _("<b>This looks like %s:</b> %s."),
                   bug->key, _(bug->name));
        add_amount(writer, result);
        if (result->looks_like.has_start)
            add_start(writer, result);
        writer_add(writer, _("\n<b>Fix:</b> %s\n"), _(bug->cure));
    } else if (result->dependent) {
        writer_add(
            writer,
            _("<b>Each deck depends on the one before.</b> Look for a deck that is "
              "not reset between shuffles, seeds from a counter or a clock, or a weak generator. A "
              "log that was sorted afterwards looks the same.\n"));
    }
}

void describe_suspects(Writer *writer, const Result *result)
{
    const Observed *observed = &result->tally.shape.observed;
    if (result->origin == ORIGIN_RUN || !result->findings.bias_detected || result->looks_like.bug ||
        result->dependent || !isnan(result_seed_bits(result)))
        return;
    if (observed->unseen > 0 && !observed->unordered &&
        result->findings.tests[BIAS_POSITIONS].log_p < DETECTION_LOG_P)
        writer_add(writer,
                   _("If the hands were sorted for display, that alone would look like this; "
                     "say so with --unordered, or in the laboratory's form.\n"));
    else if (!shape_is_completed(&result->tally.shape))
        writer_add(writer,
                   _("<b>It fits no known bug.</b> In a program, suspect the random number "
                     "generator, how its numbers are cut down to a range (%% n keeps the worst "
                     "bits of a simple one), and the bounds of the loop. Try your system's secure "
                     "generator: if that ends the bias, the loop was right. A wrong starting order "
                     "also hides a name; see --start-order.\n"));
}

/* " (lines 3 and 9; lines 4 and 12; and more)" */
static Label describe_equal_pairs(const RepeatFindings *repeats)
{
    GROWING(pairs);
    for (int i = 0; i < repeats->shown; i++) {
        const EqualPair *pair = &repeats->earliest[i];
        const bool by_line = pair->line[1] > pair->line[0];
        const uint32_t *at = by_line ? pair->line : pair->deck;
        writer_add(&pairs, "%s", i ? "; " : "");
        writer_add(&pairs, by_line ? _("lines %s and %s") : _("decks %s and %s"),
                   number_grouped(at[0]).text, number_grouped(at[1]).text);
    }
    return label_of(repeats->repeated > repeats->shown ? _(" (%s; and more)") : _(" (%s)"),
                    pairs.text);
}

/* The decks themselves, unless only the shuffles between them repeat. */
static const Result *repeating(const Result *result)
{
    const bool between = result->between &&
                         result->between->findings.repeats.log_p < DETECTION_LOG_P &&
                         !(result->findings.repeats.log_p < DETECTION_LOG_P);
    return between ? result->between : result;
}

double result_seed_bits(const Result *result)
{
    const Result *source = repeating(result);
    const RepeatFindings *repeats = &source->findings.repeats;
    const Distance *own =
        &source->findings.distances[source->tally.shape.observed.unseen ? GOAL_HAND : GOAL_ORDER];
    if (repeats->watched < 2 || !repeats_blame_seed(repeats, own->signal, own->df))
        return NAN;
    /* A named bug may rule out so many orders by itself. */
    const Bug *bug = result->looks_like.bug;
    const double lost = repeats->bits - repeats_seed_bits(repeats);
    const double explained = bug == &bug_not_shuffled ? INFINITY
                             : bug == &bug_stuck_card
                                 ? 2 + result->looks_like.amount * log2(result->settings.cards)
                             : bug ? 2
                                   : 0;
    return lost > explained ? repeats_seed_bits(repeats) : NAN;
}

void describe_repeated_orders(Writer *writer, const Result *result)
{
    const RepeatFindings *repeats = &repeating(result)->findings.repeats;
    if (repeats->watched < 2 || result->looks_like.bug == &bug_not_shuffled)
        return;
    const double bits = result_seed_bits(result);
    const Label repeated = number_grouped((uint64_t)repeats->repeated);
    const Label watched = repeating(result) != result
                              ? label_of(P_("%s shuffle", "%s shuffles", repeats->watched),
                                         number_grouped((uint64_t)repeats->watched).text)
                              : describe_trials(result->origin, repeats->watched);
    const Label pairs = describe_equal_pairs(repeats);
    if (bits < 0.01)
        writer_add(writer,
                   _("<b>All %s are the same.</b> Either the seed is the same each time, or "
                     "nothing is shuffled.\n"),
                   watched.text);
    else if (!isnan(bits))
        writer_add(
            writer,
            _("<b>Repeated orders: %s</b> of %s equal an earlier one%s, far more than luck allows. "
              "Look for a small seed, of about %.0f bits, or one that is used again.\n"),
            repeated.text, watched.text, pairs.text, bits);
    else if (repeats->log_p < DETECTION_LOG_P)
        writer_add(writer,
                   _("<b>Repeated orders: %s</b> of %s equal an earlier one%s. A bias this strong "
                     "repeats orders by itself, so mend that first.\n"),
                   repeated.text, watched.text, pairs.text);
    else if (repeats->repeated == 0)
        writer_add(
            writer,
            _("Repeated orders: 0 in %s. A seed from a counter or a clock can pass this too.\n"),
            watched.text);
    else
        writer_add(writer,
                   repeats->log_p > log(0.001)
                       ? _("Repeated orders: %s in %s%s, which luck can explain.\n")
                       : _("Repeated orders: %s in %s%s.\n"),
                   repeated.text, watched.text, repeats->fair_pairs < 1 ? pairs.text : "");
}

Label describe_plainest_sign(const Result *result)
{
    const TallyShape *shape = &result->tally.shape;
    if (!(result->findings.tests[BIAS_POSITIONS].log_p < DETECTION_LOG_P) || result->dependent ||
        shape->observed.unordered || result->looks_like.bug == &bug_even_only)
        return (Label){""};
    const Matrix matrix =
        matrix_of(&result->tally, shape->observed.by_name ? MATRIX_NAMES : MATRIX_POSITIONS);
    Block best = {0};
    double best_weight = 0;
    int best_row = 0;
    int best_place = 0;
    for (int place = 0; place < shape_seen(shape); place++) {
        for (int row = 0; row < matrix.rows; row++) {
            const Block cell = matrix_block(&matrix, row, place, 1, 1);
            /* The ends of the deck are the easiest to picture, and to check. */
            const double weight = fabs(cell.z) * (place == 0                  ? 3
                                                  : place == shape->cards - 1 ? 2
                                                                              : 1);
            if (fabs(cell.z) > PLAIN_Z && weight > best_weight) {
                best = cell;
                best_weight = weight;
                best_row = row;
                best_place = place;
            }
        }
    }
    const Label found = format_percent(best.count / (double)result->tally.trials);
    const Label fair = format_percent(best.expected / (double)result->tally.trials);
    if (strcmp(found.text, fair.text) == 0)
        return (Label){""};
    const Label name = shape->observed.by_name ? text_shorten(shape->list->name[best_row], 24)
                                               : describe_card(shape, best_row);
    if (best_place > 0 && best_place < shape->cards - 1)
        return label_of(_("The plainest sign: %s comes %s %s of the time; fair is %s."), name.text,
                        format_ordinal(best_place + 1).text, found.text, fair.text);
    return label_of(best_place == 0
                        ? _("The plainest sign: %s comes first %s of the time; fair is %s.")
                        : _("The plainest sign: %s comes last %s of the time; fair is %s."),
                    name.text, found.text, fair.text);
}
