#pragma once

#include "cli/command.h"

/* Fills in a request from the command line, which it reorders. The settings come from a preset,
 * then a deck list, then the options, then the sequence. */
bool request_read(Request *request, int argc, char **argv);
