/* The panel beside the view: the sequence, the verdict, the readouts, the legend and progress. */
#pragma once

#include "ui/lab.h"
#include "ui/layout.h"

void side_draw(Lab *lab, Canvas *canvas, const Layout *layout);

/* What is left of it on a small terminal. */
void side_draw_strip(Lab *lab, Canvas *canvas, Rect rect);
