/* The whole screen: drawing it, and finding what a click falls on. */
#pragma once

#include "ui/event.h"
#include "ui/lab.h"
#include "ui/layout.h"

/* The canvas must be blank, and the size that the laboratory has. */
void screen_draw(Lab *lab, Canvas *canvas);

void screen_mouse(Lab *lab, Event event);

Layout screen_layout(const Lab *lab);
