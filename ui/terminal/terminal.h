/* Sets the terminal's modes and shows a canvas on it, through curses. input.h reads its keys. */
#pragma once

#include <stdio.h>

#include "report/screen/canvas.h"

typedef struct {
    FILE *in, *out;
    struct screen *screen; /* of curses */
    Look look;
    Canvas shown;      /* the last frame, when we draw 24-bit colour without curses */
    bool console_font; /* Linux's console has few of the block characters */
    bool mouse;
} Terminal;

/* With `piped` it opens /dev/tty, since the standard streams may be redirected. */
bool terminal_open(Terminal *terminal, bool unicode, bool piped, Error *error);

/* Leaves the terminal as it was found. Call it even if terminal_open() failed. */
void terminal_close(Terminal *terminal);

/* Hands the terminal back to the shell, as for Ctrl-Z, until terminal_renew(). */
void terminal_leave(Terminal *terminal);

/* Takes the terminal again, reads its size, and has the next frame drawn whole. */
void terminal_renew(Terminal *terminal);

void terminal_size(int *width, int *height);
void terminal_use_mouse(Terminal *terminal, bool on);
void terminal_show(Terminal *terminal, const Canvas *canvas);
