/* Draws the whole laboratory on a canvas. Drawing never changes the laboratory. */
#pragma once

#include "ui/lab.h"

/* Release its cells with free(). */
Canvas screen_draw(const Lab *lab);

/* Fills in an event's `spot` and `most_scroll` from the screen that the user was looking at. */
Event screen_locate(const Canvas *shown, Event event);
