/* Turning the bytes that a terminal sends into events.
 *
 * Curses can do that only when each key arrives whole: it drops a character whose bytes come apart,
 * hands on the rest of a broken key as letters, and knows nothing of pastes. Here a key may pause
 * after any byte. */
#pragma once

#include "base/limits.h"
#include "ui/event.h"

enum { MAX_PASTE_BYTES = MAX_FILE_BYTES };

/* Start from {0}. */
typedef struct {
    char begun[32]; /* the bytes of a key that is not whole yet */
    size_t length;
    bool escape_given;  /* `begun` is an Esc that has already been reported as a key */
    bool second_escape; /* `begun` came right after an Esc, which may turn out to be Alt */
    bool pasting;
    size_t pasted; /* bytes so far, kept or not */
    char paste[MAX_PASTE_BYTES + 1];
} Input;

/* Takes the next byte, and returns the event that it completes, or key 0. It sets *again if the
 * byte begins something new and must be given once more. */
Event input_take(Input *input, char byte, bool *again);

/* The seconds of silence after which input_give_up is due; negative if nothing is begun. */
double input_patience(const Input *input);

/* Ends what was begun: a lone Esc is the key, and a paste is as much as has come. */
Event input_give_up(Input *input);
