/* A real terminal: one tmux pane for each test, with a shell in it as tests/support/shell.h
 * describes. The server is the test's own, and ends with it whether it passes or not.
 *
 * Nothing here waits for a fixed time. A wait polls, and fails the test after a long while. */
#pragma once

#include "tests/support/shell.h"

/* Opens a terminal of 80x24; tmux_start also types a command into it. */
void tmux_open(void);
void tmux_start(const char *format, ...) PRINTF_LIKE(1);

/* Clears the screen and types a command. Wait for the one before with tmux_status. */
void tmux_command(const char *format, ...) PRINTF_LIKE(1);

/* Waits for the command to end or stop, and returns its exit status. */
int tmux_status(void);

void tmux_press(const char *keys); /* tmux's names, such as "a Down C-u Enter" */
void tmux_type(const char *text);
void tmux_paste(const char *text); /* in brackets, if the program has asked for them */
void tmux_click(int x, int y);     /* from 0, with the button held as long as a finger holds it */

/* Sends any bytes, and pauses for so many seconds at each '|', as a hand or a network does. */
void tmux_trickle(const char *bytes, double pause);
void tmux_resize(int width, int height);
void tmux_hang_up(void);

/* What is on show, as text or with the escape sequences of its colours. */
const char *tmux_screen(void);
const char *tmux_coloured_screen(void);

/* The value of a tmux format, such as "#{alternate_on}". */
const char *tmux_value(const char *format);

/* These two return the screen that ended the wait. */
const char *tmux_wait_for(const char *text);
const char *tmux_wait_until_gone(const char *text);

/* Waits until a shell command, run outside the terminal, exits 0. */
void tmux_wait_until(const char *condition);

/* For other waits: pauses a moment, or fails if the wait that began at `since` is hopeless. */
void tmux_be_patient(double since, const char *what);
