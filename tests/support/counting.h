/* Counting decks without an experiment, for tests of the counts themselves. */
#pragma once

#include "run/settings.h"

/* Every count that the settings cover, with no figures worked out. Release it. */
Tally tally_of(const Settings *settings);
