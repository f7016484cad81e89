/* The command line. */
#pragma once

#include "io/launch.h"

/* Runs a command, which may open the laboratory, and returns the exit status. */
int cli_run(int argc, char **argv, Laboratory *laboratory);
