/* The user's own recordings, in a file for each size of deck, and the move that they give. */
#pragma once

#include "base/files/path.h"
#include "run/search/rules.h"
#include "shuffle/recording.h"

bool recording_store_file(int cards, Path *file, Error *error);

/* What is kept for this size, which may be nothing. A damaged file is an error, and so is never
 * written over. */
bool recording_store_load(int cards, Recordings *recordings, Error *error);
/* Puts a line in the place of one that is kept. Either may be NULL, to add or to delete. */
bool recording_store_replace(int cards, const Recording *old, const Recording *line, Error *error);
bool recording_store_keep_time(int cards, double seconds, Error *error);

/* Keeps those that are not kept yet, and leaves all of that size in `kept`. */
bool recording_store_keep(const Recordings *more, Recordings *kept, int *added, Error *error);

/* The size nearest to this that has enough recordings for a fit; 0 if none has. */
int recording_store_nearest(int cards);
/* Whether a recording of that size is of half the deck. */
bool recorded_with_half(int recorded, int cards);
/* Whoever recorded half of this deck weaves no more at once: that many cards, or else 0. */
int recording_store_reach(int cards);

/* Writes out each my-mash of the sequence as a mash, and takes the kept time unless the user has
 * set one. */
bool my_mash_expand(Settings *settings, Error *error);
/* The same for what a search may try. */
bool my_mash_expand_rules(Rules *rules, Settings *settings, Error *error);
