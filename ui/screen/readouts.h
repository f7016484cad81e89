/* The result in the side panel: the verdicts, why, what to press, and two figures. */
#pragma once

#include "ui/lab.h"

/* There must be a result. While the map is inspected, no key chart lies over it. */
void readouts_draw(const Lab *lab, Canvas *canvas, Rect rect, bool inspecting);
