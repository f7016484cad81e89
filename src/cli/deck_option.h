/* Reads the deck list that a command names, with what -n and --leave-out say about it. */
#pragma once

#include "cli/command.h"
#include "io/deck/deck_file.h"

/* NULL on an error, and on a doubt that the options do not settle. Release it with
 * deck_reading_free(); its list stays, in the request's arena. */
DeckReading *request_read_list(Request *request, const char *path);
