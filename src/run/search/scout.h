/* Rough signals for a search's candidates. The children of one parent share its sketch, so each
 * costs one move. */
#pragma once

#include "run/search/candidate.h"

typedef struct Scout Scout;

/* NULL where sketches do not serve: for the hand, and for the smallest and largest decks. */
Scout *scout_create(const Settings *settings, const Rules *rules, const Choices *choices);
void scout_free(Scout *scout);

/* The signal of `child`, which is `parent` and some repeats of one choice. */
double scout_signal(Scout *scout, const Candidate *parent, const Candidate *child);
