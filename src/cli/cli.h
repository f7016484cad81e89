/* The command line. */
#pragma once

#include "run/launch.h"

/* Runs a command, which may open the laboratory, and returns the exit status. */
int cli_run(int argc, char **argv, Laboratory *laboratory);
