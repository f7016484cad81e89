/* The terminal, through curses: a canvas goes out and events come in. */
#pragma once

#include "report/canvas.h"
#include "ui/event.h"

typedef struct Terminal Terminal;

/* With `piped`, the standard streams may be taken, so it opens the controlling terminal itself. */
Terminal *terminal_open(bool unicode, bool piped, Error *error);

/* Leaves the terminal as it was found. */
void terminal_close(Terminal *terminal);

/* Lend it to the shell, and take it back at whatever size it has by then. */
void terminal_leave(void);
void terminal_return(void);

Look terminal_look(const Terminal *terminal);
void terminal_size(int *width, int *height);
int terminal_descriptor(const Terminal *terminal);

void terminal_use_mouse(Terminal *terminal, bool on);
void terminal_show(const Terminal *terminal, const Canvas *canvas);

/* Returns false when nothing is waiting. A resize comes as key 0. */
bool terminal_read(Event *event);
