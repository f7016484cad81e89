/* Decides which background tasks run, and brings their output to the laboratory. */
#pragma once

#include "ui/lab.h"

/* Collects the tasks' output, and starts or holds tasks as the screen now needs. Call it after any
 * event. Returns whether a task had reported. */
bool lab_schedule(Lab *lab);
