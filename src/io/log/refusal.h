/* Where an opening that was refused looks like something that an option would read, saying so. The
 * first card that does not fit is then no help: in a file of hands, any card may be "unknown". */
#pragma once

#include "io/log/format.h"
#include "io/log/opening.h"

#define NO_DECKS "has no decks; give one on each line, as in '3 1 2'"

/* Replaces the error, or leaves it. */
void refusal_advise(const Opening *opening, const LogOptions *options, LogFields *fields,
                    const char *name, Error *error);
