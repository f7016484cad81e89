/* The verdict in a card player's words. */
#pragma once

#include "run/mixing.h"
#include "run/search.h"

/* Where in the laboratory a fault can be seen. */
typedef enum {
    SIGHT_NONE,
    SIGHT_POSITIONS,
    SIGHT_NEIGHBOURS,
    SIGHT_ORDER,
    SIGHT_MIXING,
    SIGHT_HANDS
} Sight;

const char *sight_name(Sight sight);

/* "NOT MIXED", between marks that colour it. */
const char *wording_verdict(Verdict verdict);

/* "Whole deck" or "Hand of 5". */
Label wording_goal(const Settings *settings, Goal goal);

/* Each of these adds sentences with no line end. */

/* Why the verdict is what it is. */
Sight wording_reason(Writer *writer, const Result *result, Goal goal);

/* Whether any test tells the shuffle from a fair one, which is apart from how much that matters. */
void wording_detection(Writer *writer, const Result *result);

/* How the distance is known: "exact", or "estimated; at least 0.418". */
void wording_bracket(Writer *writer, const Distance *distance);

/* The answer that a curve or a search gives; in answers.c. */
void tell_how_many(Writer *writer, const Curve *curve);
void tell_best(Writer *writer, const Search *search);

/* Lines of their own, if there is anything to say. */
void wording_audit(Writer *writer, const Result *result);
void wording_move_notes(Writer *writer, const Sequence *sequence);

/* The sequence, or words for having none. */
SequenceText wording_subject(const Result *result);
const char *wording_sequence(const SequenceText *sequence);
