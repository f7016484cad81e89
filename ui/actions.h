/* What each key does. One table drives the keys, the help and the hints in the bottom line. */
#pragma once

#include "ui/lab.h"

/* Gives an event to the open dialog, or else to the view, or else does what it stands for. */
void actions_handle(Lab *lab, Event event);

/* As many of the most useful keys as fit in a line. */
void actions_add_hints(Writer *sheet, int columns);
