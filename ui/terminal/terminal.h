/* The terminal's modes and its screen, through curses. What it sends is read in keyboard.c. */
#pragma once

#include "report/screen/canvas.h"

typedef struct Terminal Terminal;

/* With `piped`, the standard streams may be taken, so it opens the controlling terminal itself. */
Terminal *terminal_open(bool unicode, bool piped, Error *error);

/* Leaves the terminal as it was found. */
void terminal_close(Terminal *terminal);

/* Lends it to the shell. */
void terminal_leave(Terminal *terminal);

/* Takes it as it is now, at whatever size, and has the next frame drawn whole. */
void terminal_renew(Terminal *terminal);

Look terminal_look(const Terminal *terminal);
void terminal_size(int *width, int *height);
int terminal_descriptor(const Terminal *terminal);

void terminal_use_mouse(Terminal *terminal, bool on);
void terminal_show(Terminal *terminal, const Canvas *canvas);
