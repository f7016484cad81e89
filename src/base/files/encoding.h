/* Works out which encoding a text file is in, with ICU's detector. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;  /* for iconv */
    const char *label; /* for people */
    bool guessed;      /* it may be wrong, so the user should be told */
} Encoding;

extern const Encoding encoding_utf8;

/* Recognises the first bytes of a file: a byte-order mark, or the NULs of UTF-16 that has none.
 * Returns false, and leaves *encoding alone, if they are neither. */
bool encoding_from_start(const char *bytes, size_t size, Encoding *encoding);

/* The encoding of text that is not all ASCII. Valid UTF-8 is always UTF-8; anything else is a
 * guess. `whole` is false when the last character may be cut off. */
Encoding encoding_guess(const char *bytes, size_t size, bool whole);

/* The encoding that a user means by a name. False when this system has no such encoding. */
bool encoding_from_name(const char *name, Encoding *encoding);
