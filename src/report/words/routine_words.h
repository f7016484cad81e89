/* The answer of a mixing curve or a search, in a sentence or two with no line end. */
#pragma once

#include "run/advice/mixing.h"
#include "run/search/search.h"

/* The mixed routine to advise: the repair, or else the first point that is mixed; or NULL. */
const Summary *curve_advice(const Curve *curve);
/* How many moves are enough, or the cheapest repair. */
void describe_how_many(Writer *writer, const Curve *curve);
/* A repair's change alone, as in "4 more riffles". */
Label describe_change(const Settings *settings, const Repair *repair);
/* The quickest sequence that a search found. */
void describe_best(Writer *writer, const Search *search);

#define LONG_SEARCH N_("A deck this large can take a few minutes to search.")
