/* Gives the mash steps of a sequence the parameters that were fitted to the user's recordings.
 *
 * Each my-mash becomes a mash with the fitted parameters, and is an error without recordings. Each
 * plain mash stays plain, but takes those parameters, or else typical ones. Call these again
 * whenever the sequence, the deck or the recordings have changed. */
#pragma once

#include "run/search/rules.h"

/* Both also set `settings->mash`, and the time of a mash if the recordings have one. */
bool my_mash_expand(Settings *settings, Error *error);

/* For the moves that a search may try. Weaves beyond the user's reach are divided first. */
bool my_mash_expand_rules(Rules *rules, Settings *settings, Error *error);
