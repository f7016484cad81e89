/* What each key does. One table drives the keys, the help and the hints in the bottom line. */
#pragma once

#include "ui/event.h"
#include "ui/lab.h"

/* Gives a key or a click to the open dialog, or else does what it stands for. */
void actions_handle(Lab *lab, Event event);

/* A table of all the keys. */
void actions_add_help(Writer *sheet);

/* As many of the most useful keys as fit in a line. */
void actions_add_hints(Writer *sheet, int columns);
