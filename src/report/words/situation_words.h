/* Words for the situation that a verdict is about: what was known, what must be fair, and the order
 * in which the deck started. */
#pragma once

#include "run/advice/situations.h"

/* Sentences, or nothing for the default situation and the default starting order. */
Label describe_situation(const Settings *settings);

/* The same in a few words: "top 7 known; only lands; woven lands". */
Label describe_situation_briefly(const Settings *settings);

/* The headings of a table of situations. */
Label describe_moment(const SituationChoice *choice, Moment moment);
Label describe_concern(const SituationChoice *choice, const Settings *settings, Concern concern);

/* A cell of that table: "12", "~12" while it is rough, or "over 60". */
Label describe_situation_repeats(const SituationAnswer *answer);
