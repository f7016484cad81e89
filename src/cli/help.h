/* The text of --help. */
#pragma once

#include "cli/command.h"

/* Adds the help for a command to a sheet, from the tables of commands and options. */
void help_write(Writer *sheet, const Command *command);
