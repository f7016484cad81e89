/* What a reader wants the user to know about a file that it did read: guesses, and oddities. */
#pragma once

#include "base/error.h"

enum { MAX_NOTES = 8 };

typedef struct {
    int count;
    Error lines[MAX_NOTES]; /* an Error is one clean line, which is what a note is too */
} Notes;

/* Past the limit, a new note takes the place of the last. */
#define NOTE(notes, ...)                                                                      \
    error_set(&(notes)->lines[(notes)->count < MAX_NOTES ? (notes)->count++ : MAX_NOTES - 1], \
              __VA_ARGS__)
