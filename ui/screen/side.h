/* The panel beside the view: the sequence, the verdict, the readouts, the legend and progress. */
#pragma once

#include "ui/lab.h"

enum { LEAST_SIDE = 36, MOST_SIDE = 64, LEAST_SIDE_HEIGHT = 10 }; /* with its frame */

/* `has_arrows` is false while the arrow keys belong to the view. */
void side_draw(const Lab *lab, Canvas *canvas, Rect frame, bool has_arrows);

/* Draws two lines in place of the panel, on a terminal too small for it. */
void side_draw_strip(const Lab *lab, Canvas *canvas, Rect rect);
