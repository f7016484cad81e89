/* Cells as text with escape codes, for what curses does not draw. */
#pragma once

#include <stdio.h>

#include "report/screen/canvas.h"

/* Whether the user has set NO_COLOR. */
bool colour_is_unwanted(void);

/* Whether COLORTERM promises 24 bits. It is not believed inside GNU screen, which passes it on from
 * the terminal outside but cannot draw them. */
bool colour_is_true(void);

/* `pen` is what the terminal holds, and is kept up to date. */
void ansi_change_pen(FILE *stream, Pen *pen, Pen next);

/* The character and its marks, without the pen. */
void ansi_print_text(FILE *stream, const Cell *cell);

/* Turns a screen that shows `before` into one that shows `after`. A `before` of another size stands
 * for a blank screen. */
void ansi_update(FILE *stream, const Canvas *before, const Canvas *after);
