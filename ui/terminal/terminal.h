/* Sets the terminal's modes and shows a canvas on it, through curses. keyboard.h reads its keys. */
#pragma once

#include "report/screen/canvas.h"

typedef struct Terminal Terminal;

/* With `piped` it opens /dev/tty, since the standard streams may be redirected. */
Terminal *terminal_open(bool unicode, bool piped, Error *error);

/* Leaves the terminal as it was found. */
void terminal_close(Terminal *terminal);

/* Hands the terminal back to the shell, as for Ctrl-Z, until terminal_renew(). */
void terminal_leave(Terminal *terminal);

/* Takes the terminal again, reads its size, and has the next frame drawn whole. */
void terminal_renew(Terminal *terminal);

Look terminal_look(const Terminal *terminal);
void terminal_size(int *width, int *height);
int terminal_descriptor(const Terminal *terminal);

void terminal_use_mouse(Terminal *terminal, bool on);
void terminal_show(Terminal *terminal, const Canvas *canvas);
