/* The command line. */
#pragma once

#include "run/launch.h"

typedef enum {
    EXIT_DONE = 0,
    EXIT_BIASED = 1,
    EXIT_WRONG = 2,
    EXIT_INTERRUPTED = 130,
} ExitStatus;

/* Runs a command, or fills in `launch` to ask for the laboratory, or both. */
ExitStatus cli_run(int argc, char **argv, bool unicode, Launch *launch);

/* Prints the error as one line and returns EXIT_WRONG. */
ExitStatus cli_complain(const Error *error);
