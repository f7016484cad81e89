#include "report/words/routine_words.h"

#include <math.h>
#include <stdlib.h>

#include "report/words/format.h"
#include "report/words/mash_words.h"
#include "report/words/verdict_words.h"

/* "mash x9, 22.5 s by hand." */
static void describe_summary(Writer *writer, const Settings *settings, const Summary *summary)
{
    if (isnan(summary->seconds) || is_beyond_hands(settings, summary->woven))
        writer_add(writer, _("<b>%s</b>."), describe_sequence(&summary->brief));
    else
        writer_add(writer, _("<b>%s</b>, %s by hand."), describe_sequence(&summary->brief),
                   format_seconds(summary->seconds).text);
}

static void describe_enough(Writer *writer, const Curve *curve, const Summary *enough)
{
    const int more = enough->moves - sequence_moves(&curve->settings.sequence);
    const Summary *before = enough > curve->points ? enough - 1 : NULL;
    if (more <= 0)
        writer_add(writer,
                   P_("<good>Mixed after %d move:</good> ", "<good>Mixed after %d moves:</good> ",
                      enough->moves),
                   enough->moves);
    else
        writer_add(
            writer,
            P_("<b>Mixed with %d more move:</b> ", "<b>Mixed with %d more moves:</b> ", more),
            more);
    describe_summary(writer, &curve->settings, enough);

    const int skipped_from = before ? before->moves + 1 : 1;
    if (skipped_from < enough->moves)
        writer_add(writer, _(" Fewer may do: the curve skips from %d to %d."), skipped_from - 1,
                   enough->moves);
    else if (curve->done && before &&
             before->distances[curve->settings.goal].missing == MISSING_TRIALS)
        writer_add(writer, _(" More trials may show that fewer do."));
    else if (curve->done && before &&
             before->distances[curve->settings.goal].missing == MISSING_MARGIN)
        writer_add(writer, _(" One fewer is on the line."));
}

static const char *name_of(const Step *step)
{
    return !step->move ? _("group") : step->move == &move_pile ? _("pile deal") : step->move->name;
}

/* `sentence` takes the step's name and its time. */
static void describe_needless(Writer *writer, const Settings *settings, int row,
                              const char *sentence)
{
    const Step *step = sequence_row(&settings->sequence, row);
    writer_add(writer, sentence, name_of(step),
               format_seconds(step_seconds(step, settings->cards, &settings->times)).text);
}

/* Only the common moves have names that make a plural. */
Label describe_change(const Settings *settings, const Repair *repair)
{
    const Step *step = sequence_row(&settings->sequence, repair->row);
    const bool more = repair->repeats > step->count;
    const int count = abs(repair->repeats - step->count);
    if (step->move == &move_riffle)
        return label_of(more ? P_("%d more riffle", "%d more riffles", count)
                             : P_("%d fewer riffle", "%d fewer riffles", count),
                        count);
    if (step->move == &move_mash)
        return label_of(more ? P_("%d more mash", "%d more mashes", count)
                             : P_("%d fewer mash", "%d fewer mashes", count),
                        count);
    return label_of(more ? P_("%d more repeat of the %s", "%d more repeats of the %s", count)
                         : P_("%d fewer repeat of the %s", "%d fewer repeats of the %s", count),
                    count, name_of(step));
}

static void describe_repair(Writer *writer, const Settings *settings, const Repair *repair)
{
    const bool more = repair->repeats > sequence_row(&settings->sequence, repair->row)->count;
    if (!more)
        writer_add(writer, _("<good>Mixed, with time to spare.</good> "));
    if (repair->repeats == 0)
        describe_needless(writer, settings, repair->row,
                          repair->row == repair->idle_row
                              ? _("The %s costs %s and adds nothing. Drop it: ")
                              : _("The %s costs %s and is not needed. Drop it: "));
    else
        writer_add(writer, more ? _("<b>Mixed with %s:</b> ") : _("Still mixed with %s: "),
                   describe_change(settings, repair).text);
    describe_summary(writer, settings, &repair->summary);
    if (repair->idle_row >= 0 && repair->idle_row != repair->row)
        describe_needless(writer, settings, repair->idle_row,
                          _(" The %s costs %s and adds nothing."));
}

/* Do not advise repeating a routine that has a pile deal: the rules allow only one. */
const Summary *curve_advice(const Curve *curve)
{
    const Sequence *sequence = &curve->settings.sequence;
    const Summary *enough = curve_enough(curve);
    if (curve->repair.found)
        return &curve->repair.summary;
    return enough && enough->moves > sequence_moves(sequence) && sequence_deals(sequence) > 0
               ? NULL
               : enough;
}

void describe_how_many(Writer *writer, const Curve *curve)
{
    const Summary *enough = curve_enough(curve);
    const bool forbidden = enough && !curve_advice(curve);
    const Summary *last = &curve->points[MAX(curve->length - 1, 0)];
    const Distance *distance = &last->distances[curve->settings.goal];
    if (curve->repair.found)
        describe_repair(writer, &curve->settings, &curve->repair);
    else if (forbidden && curve->repaired)
        writer_add(writer, _("<bad>More of one step will not mix this,</bad> and a table allows "
                             "one pile deal. Add a mash or a riffle."));
    else if (enough && !forbidden)
        describe_enough(writer, curve, enough);
    else if (forbidden || !curve->done)
        writer_add(writer, _("Still measuring how many moves are enough."));
    else if (curve->length == 0)
        writer_add(writer, _("There are no moves to measure."));
    else if (distance->verdict == VERDICT_UNFAIR)
        writer_add(writer, _("<bad>Still not mixed</bad> after %d moves like these."), last->moves);
    else
        writer_add(writer,
                   distance->missing == MISSING_TRIALS
                       ? _("<unsure>Cannot tell</unsure> if it is mixed after %d moves like these; "
                           "it takes more trials.")
                       : _("<unsure>Cannot tell</unsure> if it is mixed after %d moves like these; "
                           "it takes more moves."),
                   last->moves);
}

void describe_best(Writer *writer, const Search *search)
{
    const Summary *best = search_best(search);
    if (best)
        writer_add(writer, _("Quickest found: "));
    else if (search->partial)
        writer_add(writer, _("The search was stopped before it found anything good enough."));
    else
        writer_add(writer, _("<bad>Nothing found within %s is good enough.</bad>"),
                   format_seconds(search->within).text);
    if (search->length > 0) {
        writer_add(writer, "%s", best ? "" : _(" The nearest is "));
        describe_summary(writer, &search->settings, &search->frontier[search->length - 1]);
    }
    if (search_is_plain(&search->settings))
        writer_add(writer, _(" For a deck this large, only repeats of one move were tried."));
    if (search->settings.trials < SEARCH_TRIALS)
        writer_add(writer, _(" With under %s trials, a good sequence may be missed."),
                   format_count(SEARCH_TRIALS).text);
    writer_add(writer, "\n");
    describe_mash_notes(writer, &search->settings,
                        search->length > 0 ? search->frontier[search->length - 1].woven : 0);
}
