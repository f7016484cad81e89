/* What a mixing curve and a search come to, in a sentence or two with no line end. */
#pragma once

#include "run/advice/mixing.h"
#include "run/search/search.h"

void describe_how_many(Writer *writer, const Curve *curve);
/* The change alone, with no sequence: "4 more riffles". It must add moves. */
Label describe_addition(const Settings *settings, const Repair *repair);

void describe_best(Writer *writer, const Search *search);

#define LONG_SEARCH "A deck this large can take a few minutes to search."
