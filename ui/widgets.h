/* Small things that views, panels and dialogs all draw. */
#pragma once

#include "report/sheet.h"
#include "ui/lab.h"

/* Clears the inside, and returns it. */
Rect draw_frame(Canvas *canvas, Rect rect, const char *title);

/* Words on line `y` of a frame, at its left and its right. Either may be NULL, and the right gives
 * way if both do not fit. */
void draw_frame_words(Canvas *canvas, Rect frame, int y, const char *left, const char *right);

void draw_progress(Canvas *canvas, Rect rect, double share);

/* A sheet in the middle of a rectangle. */
void draw_notice(Canvas *canvas, Rect rect, const char *sheet);

/* Keeps *scroll within the sheet, and says in the frame if there is more. */
void draw_scrolled(Canvas *canvas, Rect frame, const char *sheet, int *scroll);
void draw_scroll_mark(Canvas *canvas, Rect frame, int scroll, int height);

/* The character for a cell that is filled this much, 0 to 1, from the bottom. */
uint32_t bar_character(Look look, double fill);
