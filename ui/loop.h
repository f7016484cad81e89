/* The laboratory's event loop. */
#pragma once

#include "io/launch.h"

/* Runs the laboratory until the user quits, a signal ends it, or the terminal hangs up. */
Laboratory loop_run;
