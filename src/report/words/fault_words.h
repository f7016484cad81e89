/* What is wrong with a shuffle. A Label here is a clause, with no capital and no full stop. */
#pragma once

#include "run/result.h"

/* The views of the laboratory, in the order of their keys. */
typedef enum {
    VIEW_NONE = -1,
    VIEW_POSITIONS,
    VIEW_NEIGHBOURS,
    VIEW_ORDER,
    VIEW_MIXING,
    VIEW_DECK,
    VIEW_HANDS,
    VIEW_PINS
} ViewId;

/* "card 1 ends on top 3.2 times as often as is fair" */
Label describe_witness(const Result *result, const Witness *witness);
/* "4.2 pairs of cards stay together; fair is 0.98" */
Label describe_mean(const Result *result, StatisticId id);

/* Adds a sentence on the user's question that is furthest from fair, if there are any. Returns
 * whether it is off by more than luck. */
bool describe_questions(Writer *writer, const Result *result);

/* The view in which a witness can be seen. */
ViewId view_of_witness(const Result *result, const Witness *witness);
