/* The panel beside the view: the sequence, the verdict, the readouts, the legend and progress. */
#pragma once

#include "ui/lab.h"
#include "ui/screen/layout.h"

void side_draw(const Lab *lab, Canvas *canvas, const Layout *layout, bool has_arrows);

/* What is left of it on a small terminal. */
void side_draw_strip(const Lab *lab, Canvas *canvas, Rect rect);
