/* A sheet is text that is laid out at any width, so that reports and the laboratory can share it.
 *
 * A line is a paragraph, and is wrapped. A run of lines with tabs is a table. Its first column is
 * set to the left and the others to the right, unless a cell starts with one of these marks: */
#pragma once

#include "report/screen/canvas.h"

#define LEFT "\x0e" /* set to the left */
#define WRAP "\x0f" /* the same, and wrapped if need be; for the last column */
#define FILL "\x10" /* in the first cell of a table: widen that column to fill the line */

/* Draws from line `scroll` on. Where a table is too wide its text is shortened, and then columns
 * are dropped; a number is never cut. Returns the height of the whole sheet. */
int sheet_draw(Canvas *canvas, Rect rect, const char *sheet, int scroll);

int sheet_height(const char *sheet, int width);
