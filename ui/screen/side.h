/* The panel beside the view: the sequence, the verdict, the readouts, the legend and progress. */
#pragma once

#include "ui/lab.h"
#include "ui/screen/layout.h"

/* `has_arrows` is false while the arrow keys belong to the view. */
void side_draw(const Lab *lab, Canvas *canvas, const Layout *layout, bool has_arrows);

/* Draws two lines in place of the panel, on a terminal too small for it. */
void side_draw_strip(const Lab *lab, Canvas *canvas, Rect rect);
