#include "report/answers.h"

#include <math.h>

#include "report/canvas.h"
#include "report/format.h"
#include "report/wording.h"

static void tell_sequence(Writer *writer, const Summary *summary)
{
    writer_add(writer, BOLD "%s" PLAIN, wording_sequence(&summary->sequence));
    if (!isnan(summary->seconds))
        writer_add(writer, ", %s by hand", format_seconds(summary->seconds).text);
    writer_add(writer, ".");
}

static void tell_enough(Writer *writer, const Curve *curve, const Summary *enough)
{
    const int more = enough->moves - sequence_moves(&curve->settings.sequence);
    const Summary *before = enough > curve->points ? enough - 1 : NULL;
    if (more <= 0)
        writer_add(writer, GOOD "Mixed after %d move%s:" PLAIN " ", enough->moves,
                   text_plural(enough->moves));
    else
        writer_add(writer, BOLD "Mixed with %d more move%s:" PLAIN " ", more, text_plural(more));
    tell_sequence(writer, enough);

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

void tell_how_many(Writer *writer, const Curve *curve)
{
    const Summary *enough = curve_enough(curve);
    if (enough) {
        tell_enough(writer, curve, enough);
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

void tell_best(Writer *writer, const Search *search)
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
        tell_sequence(writer, &search->frontier[search->length - 1]);
    }
    if (search->settings.trials < SEARCH_TRIALS)
        writer_add(writer, " With under %s trials, a good sequence may be missed.",
                   format_count(SEARCH_TRIALS).text);
}
