/* What a player's recordings come to, in words. */
#pragma once

#include "run/advice/mash_advice.h"

/* How to record a mash: a paragraph. */
extern const char recording_method[];

/* The count, and what the hands do. It ends in a line end. */
void describe_advice(Writer *writer, const Advice *advice);
/* Where the model does not fit, a line each. */
void describe_warnings(Writer *writer, const Advice *advice);
void table_fit(Writer *writer, const Advice *advice);

/* Adds ", typical mash" or ", your own mash" to a heading, if there is a plain mash. */
void describe_whose_mash(Writer *writer, const Settings *settings);

/* Whether a weave of so many cards is more than hands can hold, so that it has no real time. */
bool is_beyond_hands(const Settings *settings, int woven);

/* A line if the user's mash is scaled, and one if the largest weave is beyond hands. */
void describe_mash_notes(Writer *writer, const Settings *settings, int woven);
