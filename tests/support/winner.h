/* The winner of a search, without the cost of its frontier. */
#pragma once

#include "run/search/search.h"

/* Fails the test if the search finds nothing. */
Summary winner_of(const Settings *settings, const Rules *rules);
