/* Between the laboratory and its background tasks. */
#pragma once

#include "ui/lab.h"

/* Takes in the tasks' news, and has them do what the screen needs now. Call it after any event.
 * Returns whether there was news. */
bool lab_schedule(Lab *lab);
