#pragma once

#include "cli/arguments.h"
#include "io/deck_file.h"

/* With every default. */
Request *request_create(void);

/* Builds the settings: from a preset, then a deck list, then the options, then the sequence. */
bool request_prepare(Request *request, const Given *given);

/* Reads a deck list, and takes out what --leave-out names. */
bool request_read_list(Request *request, const char *path, DeckReading *reading);
