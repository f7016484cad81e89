/* What each key does. One table drives the keys, the help and the hints in the bottom line. */
#pragma once

#include "ui/lab.h"

/* Gives an event to the open dialog, or else to the view, or else to the table of keys. */
void actions_handle(Lab *lab, Event event);

/* Writes as many of the most useful keys as fit in `columns`. The writer must be empty. */
void actions_add_hints(Writer *sheet, int columns, bool first_screen);
