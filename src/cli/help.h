#pragma once

#include "cli/command.h"

/* The help for the request's command, made from the tables of commands and options. */
bool help_print(Request *request);
