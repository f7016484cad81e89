#include "report/words/routine_words.h"

#include <math.h>
#include <stdlib.h>

#include "report/screen/canvas.h"
#include "report/words/format.h"
#include "report/words/verdict_words.h"

static void describe_summary(Writer *writer, const Summary *summary)
{
    writer_add(writer, BOLD "%s" PLAIN, describe_sequence(&summary->brief));
    if (!isnan(summary->seconds))
        writer_add(writer, ", %s by hand", format_seconds(summary->seconds).text);
    writer_add(writer, ".");
}

static void describe_enough(Writer *writer, const Curve *curve, const Summary *enough)
{
    const int more = enough->moves - sequence_moves(&curve->settings.sequence);
    const Summary *before = enough > curve->points ? enough - 1 : NULL;
    if (more <= 0)
        writer_add(writer, GOOD "Mixed after %d move%s:" PLAIN " ", enough->moves,
                   text_plural(enough->moves));
    else
        writer_add(writer, BOLD "Mixed with %d more move%s:" PLAIN " ", more, text_plural(more));
    describe_summary(writer, enough);

    const int skipped_from = before ? before->moves + 1 : 1;
    if (skipped_from < enough->moves)
        writer_add(writer, " Fewer may do: the curve skips from %d to %d.", skipped_from - 1,
                   enough->moves);
    else if (curve->done && before &&
             before->distances[curve->settings.goal].missing == MISSING_TRIALS)
        writer_add(writer, " More trials may show that fewer do.");
    else if (curve->done && before &&
             before->distances[curve->settings.goal].missing == MISSING_MARGIN)
        writer_add(writer, " One fewer is on the line.");
}

static Label name_of(const Step *step)
{
    if (!step->move)
        return label_of("group");
    return label_of("%s", step->move == &move_pile ? "pile deal" : step->move->name);
}

static void describe_needless(Writer *writer, const Settings *settings, int row, const char *why)
{
    const Step *step = sequence_row(&settings->sequence, row);
    writer_add(writer, "The %s costs %s and %s", name_of(step).text,
               format_seconds(step_seconds(step, settings->cards, &settings->times)).text, why);
}

static Label moves_of(const Step *step, int more)
{
    const Label name = name_of(step);
    const char *plural = text_ends_with(name.text, "sh") ? "es" : "s";
    return label_of("%d %s %s%s", abs(more), more > 0 ? "more" : "fewer", name.text,
                    abs(more) == 1 || text_ends_with(name.text, "s") ? "" : plural);
}

Label describe_addition(const Settings *settings, const Repair *repair)
{
    const Step *step = sequence_row(&settings->sequence, repair->row);
    return moves_of(step, repair->repeats - step->count);
}

static void describe_repair(Writer *writer, const Settings *settings, const Repair *repair)
{
    const Step *step = sequence_row(&settings->sequence, repair->row);
    const int more = repair->repeats - step->count;
    if (more < 0)
        writer_add(writer, GOOD "Mixed, with time to spare." PLAIN " ");
    if (repair->repeats == 0)
        describe_needless(writer, settings, repair->row,
                          repair->row == repair->idle_row ? "adds nothing. Drop it: "
                                                          : "is not needed. Drop it: ");
    else
        writer_add(writer, "%s with %s:" PLAIN " ", more > 0 ? BOLD "Mixed" : "Still mixed",
                   moves_of(step, more).text);
    describe_summary(writer, &repair->summary);
    if (repair->idle_row >= 0 && repair->idle_row != repair->row) {
        writer_add(writer, " ");
        describe_needless(writer, settings, repair->idle_row, "adds nothing.");
    }
}

/* Going round again is no advice where that deals again. */
static bool breaks_table_rules(const Curve *curve, const Summary *point)
{
    const Sequence *sequence = &curve->settings.sequence;
    return point->moves > sequence_moves(sequence) && sequence_deals(sequence) > 0;
}

void describe_how_many(Writer *writer, const Curve *curve)
{
    const Summary *enough = curve_enough(curve);
    if (curve->repair.found) {
        describe_repair(writer, &curve->settings, &curve->repair);
        return;
    }
    if (enough && breaks_table_rules(curve, enough)) {
        writer_add(writer, curve->repaired ? BAD
                               "More of one step will not mix this," PLAIN
                               " and a table allows one pile deal. Add a mash or a riffle."
                                           : "Still measuring how many moves are enough.");
        return;
    }
    if (enough) {
        describe_enough(writer, curve, enough);
        return;
    }
    if (!curve->done || curve->length == 0) {
        writer_add(writer, curve->done ? "There are no moves to measure."
                                       : "Still measuring how many moves are enough.");
        return;
    }
    const Summary *last = &curve->points[curve->length - 1];
    const Distance *distance = &last->distances[curve->settings.goal];
    if (distance->verdict == VERDICT_UNFAIR)
        writer_add(writer, BAD "Still not mixed" PLAIN " after %d moves like these.", last->moves);
    else
        writer_add(writer,
                   UNSURE "Cannot tell" PLAIN
                          " if it is mixed after %d moves like these; it takes more %s.",
                   last->moves, distance->missing == MISSING_TRIALS ? "trials" : "moves");
}

void describe_best(Writer *writer, const Search *search)
{
    const Summary *best = search_best(search);
    if (best)
        writer_add(writer, "Quickest found: ");
    else if (search->partial)
        writer_add(writer, "The search was stopped before it found anything good enough.");
    else
        writer_add(writer, BAD "Nothing found within %s is good enough." PLAIN,
                   format_seconds(search->within).text);
    if (search->length > 0) {
        writer_add(writer, "%s", best ? "" : " The nearest is ");
        describe_summary(writer, &search->frontier[search->length - 1]);
    }
    if (search_is_plain(&search->settings))
        writer_add(writer, " For a deck this large, only repeats of one move were tried.");
    if (search->settings.trials < SEARCH_TRIALS)
        writer_add(writer, " With under %s trials, a good sequence may be missed.",
                   format_count(SEARCH_TRIALS).text);
}
