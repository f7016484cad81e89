#pragma once

#include "cli/arguments.h"

/* With every default. */
Request *request_create(void);

/* Builds the settings: from a preset, then a deck list, then the options, then the sequence. */
bool request_prepare(Request *request, const Given *given);
