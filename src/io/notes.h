/* Notes: what a reader tells the user about a file that it did read. */
#pragma once

#include "base/error.h"

enum { MAX_NOTES = 12 };

/* Start from {0}. */
typedef struct {
    int count;
    int left_out;           /* notes that found no room */
    Error lines[MAX_NOTES]; /* like an error, a note is one line that is safe to print */
} Notes;

/* Adds a note. Past the limit, the last line says how many more there were. */
void notes_add(Notes *notes, const char *format, ...) PRINTF_LIKE(2);

void notes_append(Notes *notes, const Notes *more);
