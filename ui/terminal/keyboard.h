/* Reads events from a terminal's file descriptor. No function here blocks. */
#pragma once

#include "ui/terminal/input.h"

/* Start from {descriptor}. */
typedef struct {
    int descriptor;
    bool gone; /* the terminal has hung up */
    char bytes[4096];
    size_t next, end;
    double last_heard;
    Input input;
} Keyboard;

/* Returns false when no event is whole yet. */
bool keyboard_read(Keyboard *keyboard, Event *event);

/* The milliseconds after which to read again even if no byte comes; -1 for never, as for poll. */
int keyboard_timeout(const Keyboard *keyboard);
