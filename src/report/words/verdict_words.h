/* The verdict in a card player's words. */
#pragma once

#include "run/result.h"

/* "NOT MIXED", between marks that colour it. */
const char *describe_verdict(Verdict verdict);

/* "Whole deck" or "Hand of 5". */
Label describe_goal(const Settings *settings, Goal goal);

/* Each of these adds sentences with no line end. */

/* Why the verdict is what it is. Returns the name of the view that shows it, or NULL. */
const char *describe_reason(Writer *writer, const Result *result, Goal goal);

/* What a distance beyond the tolerance means at the table. It adds nothing for any other. */
void describe_bet(Writer *writer, const Result *result);

/* Whether any test tells the shuffle from a fair one, which is apart from how much that matters. */
void describe_detection(Writer *writer, const Result *result);

/* How the distance is known: "exact", or "estimated; at least 0.418". */
void describe_bracket(Writer *writer, const Distance *distance);

/* Lines of their own, if there is anything to say. */

void describe_move_notes(Writer *writer, const Sequence *sequence);

/* The sequence, or words for having none. */
SequenceText describe_subject(const Result *result);
const char *describe_sequence(const SequenceText *sequence);
