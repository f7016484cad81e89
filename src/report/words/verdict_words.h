/* A result and its verdict in a card player's words. The functions that take a writer add whole
 * sentences, with no line end. */
#pragma once

#include "report/words/fault_words.h"

/* The mark that gives a verdict its colour. */
const char *verdict_mark(Verdict verdict);
/* "NOT MIXED", between marks that colour it. */
Label describe_verdict(Verdict verdict);
/* The same without "proved" or "tested", for a narrow place. */
Label describe_verdict_briefly(Verdict verdict);
/* "Whole deck" or "Hand of 5". */
Label describe_goal(const Settings *settings, Goal goal);
/* What the distance and its tolerance mean, in faint print. */
Label describe_tolerance(double tolerance);

/* Why the verdict is what it is. Returns the view that shows the fault. */
ViewId describe_reason(Writer *writer, const Result *result, Goal goal);
/* What NOT MIXED means as a bet. It adds nothing unless the trials measured such a bet. */
void describe_bet(Writer *writer, const Result *result);
/* Whether any test tells the shuffle from a fair one, however small the difference. */
void describe_detection(Writer *writer, const Result *result);
/* How the distance is known: "exact", or "estimated". */
Label describe_bracket(const Distance *distance);

/* A line for each note on the sequence's moves. */
void describe_move_notes(Writer *writer, const Sequence *sequence);

/* What a result is of: its sequence, or for an audit "shuffles made elsewhere". */
SequenceText describe_subject(const Result *result);
const char *describe_origin(Origin origin);
/* The text itself, or "no moves" if it is empty. */
const char *describe_sequence(const SequenceText *sequence);
