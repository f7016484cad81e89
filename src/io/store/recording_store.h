/* The user's own recordings, in a file for each size of deck. A change keeps the file's comments,
 * and whatever another program has added meanwhile. */
#pragma once

#include "base/files/path.h"
#include "shuffle/recording.h"

/* The path of the file for this size. It need not exist. */
bool recording_store_file(int cards, Path *file, Error *error);

/* Loads the recordings of this size, which may be none. A damaged file is an error, here and in the
 * functions that change it. */
bool recording_store_load(int cards, Recordings *recordings, Error *error);

/* Replaces the recording `old` by `line`. With no `old` it adds, and with no `line` it deletes. */
bool recording_store_replace(int cards, const Recording *old, const Recording *line, Error *error);

/* Stores the time of one mash. */
bool recording_store_keep_time(int cards, double seconds, Error *error);

/* Adds those of `more` that are not stored yet, and leaves all of that size in `kept`. */
bool recording_store_keep(const Recordings *more, Recordings *kept, int *added, Error *error);

/* The size nearest to `cards` that has enough recordings for a fit; 0 if none has. */
int recording_store_nearest(int cards);

/* Whether `recorded` cards are half of a deck of `cards`. */
bool recorded_with_half(int recorded, int cards);

/* The most cards that the user mashes at once, if they recorded half of this deck; else 0. */
int recording_store_reach(int cards);
