/* Prints cells with ANSI escape codes, for the commands' reports and for 24-bit colour. */
#pragma once

#include <stdio.h>

#include "report/screen/canvas.h"

/* Whether the user has set NO_COLOR. */
bool colour_is_unwanted(void);

/* Whether COLORTERM promises 24 bits. It is not believed inside GNU screen, which passes it on from
 * the terminal outside but cannot draw them. */
bool colour_is_true(void);

/* Switches the terminal from *pen to `next`, and updates *pen. */
void ansi_change_pen(FILE *stream, Pen *pen, Pen next);

/* Prints a cell's character and combining marks, without its pen. */
void ansi_print_text(FILE *stream, const Cell *cell);

/* Turns a screen that shows `before` into one that shows `after`. A `before` of another size stands
 * for a blank screen. */
void ansi_update(FILE *stream, const Canvas *before, const Canvas *after);
