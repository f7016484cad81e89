/* Drawing the whole screen, which changes nothing. */
#pragma once

#include "ui/lab.h"

/* Release its cells with free(). */
Canvas screen_draw(const Lab *lab);

/* Fills in what an event falls on, from the screen that the user was looking at. */
Event screen_locate(const Canvas *shown, Event event);
