/* Reads the bytes that a terminal sends, and turns them into events. No function here blocks.
 *
 * Curses can do that only when each key arrives whole: it drops a character whose bytes come apart,
 * hands on the rest of a broken key as letters, and knows nothing of pastes. Here a key may pause
 * after any byte. */
#pragma once

#include "base/limits.h"
#include "ui/event.h"

enum { MAX_PASTE_BYTES = MAX_FILE_BYTES };

/* Start from {descriptor}. */
typedef struct {
    int descriptor;
    bool gone; /* the terminal has hung up */
    char bytes[4096];
    size_t next, end; /* of those that are still to be taken */
    double last_heard;

    char begun[32]; /* the bytes of a key that is not whole yet */
    size_t length;
    bool escape_given;  /* `begun` is an Esc that has already been reported as a key */
    bool second_escape; /* `begun` came right after an Esc, which may turn out to be Alt */
    bool pasting;
    size_t pasted; /* bytes so far, kept or not */
    char paste[MAX_PASTE_BYTES + 1];
} Input;

/* Returns false when no event is whole yet. */
bool input_read(Input *input, Event *event);

/* The milliseconds after which to read again even if no byte comes; -1 for never, as for poll. */
int input_timeout(const Input *input);
