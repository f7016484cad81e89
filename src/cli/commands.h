/* The table of commands. */
#pragma once

#include "cli/command.h"

/* The laboratory is the first. NULL past the last. */
const Command *command_at(int index);
