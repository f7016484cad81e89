/* Making the settings of a request from its command line. */
#pragma once

#include "cli/arguments.h"

/* A request with every default. */
Request *request_create(void);

/* Builds the settings: from a preset, then a deck list, then the options, then the sequence. */
bool request_prepare(Request *request, const Given *given);
