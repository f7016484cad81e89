#include "report/words/audit_words.h"

#include <math.h>

#include "base/text/number.h"
#include "report/words/format.h"
#include "stats/bias/hand.h"
#include "stats/bias/question_test.h"
#include "stats/fair/tails.h"

#define UNUSUAL 0.05

static Label count_of(double count)
{
    return number_grouped((uint64_t)count);
}

Label describe_luck(double chance)
{
    if (chance < 1e-9)
        return label_of(_("less than once in a billion"));
    if (isnan(chance) || chance > 0.6)
        return label_of(_("most of the time"));
    const double unit = pow(10, fmax(floor(-log10(chance)) - 1, 0));
    return label_of(_("about 1 time in %s"), count_of(round(1 / chance / unit) * unit).text);
}

static void add_bug(Writer *writer, const Result *result)
{
    const Observed *observed = &result->tally.shape.observed;
    const Bug *bug = result->looks_like.bug;
    const bool placed = result->findings.tests[BIAS_POSITIONS].log_p < DETECTION_LOG_P;
    if (bug) {
        writer_add(writer, _("<b>This looks like %s:</b> %s"), bug->key, _(bug->name));
        if (bug->amount)
            writer_add(writer, _(", about %d of them"), result->looks_like.amount);
        writer_add(writer,
                   result->dependent ? _(", on a deck that is not reset.\nFix: %s\n")
                                     : _(".\nFix: %s\n"),
                   _(bug->fix));
    } else if (placed && observed->unseen > 0 && !observed->unordered) {
        writer_add(writer,
                   _("If the hands were sorted for display, that alone would look like this; "
                     "say so with --unordered, or in the laboratory's form.\n"));
    } else if (placed && !result->dependent && !shape_is_completed(&result->tally.shape)) {
        writer_add(
            writer,
            _("It fits no known bug, or the starting order is not the one assumed. A fair "
              "shuffle in code: for i from n-1 down to 1, swap card i with a card picked evenly "
              "from 0 to i inclusive.\n"));
    }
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
                   count_of(at[0]).text, count_of(at[1]).text);
    }
    return label_of(repeats->repeated > repeats->shown ? _(" (%s; and more)") : _(" (%s)"),
                    pairs.text);
}

static void add_repeats(Writer *writer, const Result *result)
{
    const RepeatFindings *repeats = &result->findings.repeats;
    const Distance *own =
        &result->findings.distances[result->tally.shape.observed.unseen ? GOAL_HAND : GOAL_ORDER];
    const double bits = repeats_seed_bits(repeats);
    const Label repeated = count_of(repeats->repeated);
    const Label watched = result->tally.shape.observed.relative
                              ? label_of(P_("%s shuffle", "%s shuffles", repeats->watched),
                                         count_of(repeats->watched).text)
                              : describe_trials(result->origin, repeats->watched);
    const Label pairs = describe_equal_pairs(repeats);
    const bool detected = repeats->log_p < DETECTION_LOG_P;
    if (detected && repeats_blame_seed(repeats, own->signal, own->df))
        writer_add(
            writer,
            _("<b>Repeated orders: %s</b> of %s equal an earlier one%s, far more than luck allows. "
              "Look for a small seed, of about %.0f bits, or one that is used again.\n"),
            repeated.text, watched.text, pairs.text, bits);
    else if (detected)
        writer_add(writer,
                   _("<b>Repeated orders: %s</b> of %s equal an earlier one%s. A bias this strong "
                     "repeats orders by itself, so mend that first.\n"),
                   repeated.text, watched.text, pairs.text);
    else if (repeats->repeated == 0 && bits >= 4)
        writer_add(
            writer,
            _("Repeated orders: 0 in %s, which rules out a random seed of %.0f bits or fewer.\n"),
            watched.text, floor(bits));
    else
        writer_add(writer,
                   repeats->repeated > 0 && repeats->log_p > log(0.001)
                       ? _("Repeated orders: %s in %s%s, which luck can explain.\n")
                       : _("Repeated orders: %s in %s%s.\n"),
                   repeated.text, watched.text,
                   repeats->repeated > 0 && repeats->fair_pairs < 1 ? pairs.text : "");
}

void describe_audit_advice(Writer *writer, const Result *result)
{
    if (result_covers(result, COVERS_MOVES))
        return;
    if (result->dependent)
        writer_add(writer, _("<b>Each deck depends on the one before.</b> Look for a deck that is "
                             "not reset between shuffles, or seeds from a counter or a clock. A "
                             "log that was sorted afterwards looks the same.\n"));
    add_bug(writer, result);
    const bool between = result->between &&
                         result->between->findings.repeats.log_p < DETECTION_LOG_P &&
                         !(result->findings.repeats.log_p < DETECTION_LOG_P);
    if (result->findings.repeats.watched > 1)
        add_repeats(writer, between ? result->between : result);
}

static void add_counts(Writer *writer, const Result *result)
{
    const Tally *tally = &result->tally;
    if (question_test_count(tally) > 0) {
        const QuestionTest answer = question_test_at(tally, 0);
        writer_add(writer, _("You got %s in %s of %s (%s). A fair deck gives %s, or about %s.\n"),
                   answer.question->text, count_of(answer.held).text,
                   describe_trials(ORIGIN_GAMES, answer.trials).text,
                   format_percent(answer.held / answer.trials).text,
                   format_percent(answer.question->fair).text,
                   count_of(round(answer.question->fair * answer.trials)).text);
        return;
    }
    const HandOdds odds = hand_odds_of_group(tally, 0);
    writer_add(writer, _("<faint>%s in %d\tgames\ta fair deck\n"), tally->shape.game->group[0].name,
               tally->shape.hand);
    for (int k = 0; k < odds.bins; k++)
        if (odds.fair[k] > 0)
            writer_add(writer, "%d\t%s\t" FAINT "%s\n", k, count_of(odds.counts[k]).text,
                       format_figure(odds.fair[k] * odds.trials).text);
    writer_add(writer, "\n");
}

void describe_games(Writer *writer, const Result *result)
{
    const Label luck = describe_luck(result->luck);
    add_counts(writer, result);
    if (result->findings.bias_detected)
        writer_add(writer,
                   _("<bad>Bias detected:</bad> luck cannot explain that. A fair deck strays so "
                     "far %s.\n"),
                   luck.text);
    else if (isnan(result->luck))
        writer_add(writer, _("<unsure>Too few games to tell.</unsure>\n"));
    else if (result->suspicious)
        writer_add(writer,
                   _("<unsure>Suspicious:</unsure> a fair deck strays so far only %s. That is not "
                     "proof.\n"),
                   luck.text);
    else if (result->luck < UNUSUAL)
        writer_add(writer,
                   _("<good>Unusual, but within luck:</good> a fair deck strays so far %s. No bias "
                     "detected.\n"),
                   luck.text);
    else
        writer_add(writer,
                   _("<good>That is ordinary luck:</good> a fair deck strays so far %s. No bias "
                     "detected.\n"),
                   luck.text);
    writer_add(writer, _("<faint>A question that was chosen after seeing the games proves less, "
                         "and so does a streak that was picked out: something odd can always be "
                         "found. To be sure, ask first, and then count every new game.\n"));
}
