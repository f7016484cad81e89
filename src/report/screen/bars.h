/* Draws a histogram in characters, with what was found laid over what is fair. */
#pragma once

#include "report/screen/canvas.h"

/* The bins are spread over the width, and the tallest fills the height. */
void bars_draw(Canvas *canvas, Rect rect, const double *found, const double *fair, int bins);

/* Says on one line what the colours mean. All of it takes bars_key_width() columns. */
void bars_draw_key(Canvas *canvas, Rect line);
int bars_key_width(void);

/* Words for the two ends of an axis, if they fit. */
void bars_draw_ends(Canvas *canvas, Rect line, const char *left, const char *right);
