/* Telling which encoding a text file is in. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;  /* for iconv */
    const char *label; /* for people */
    bool guessed;
} Encoding;

/* From the first bytes of a file: a byte-order mark, or the NULs of UTF-16 without one. */
bool encoding_from_start(const char *bytes, size_t size, Encoding *encoding);

/* From text that is not all ASCII: UTF-8 if it is valid, Shift-JIS if it gives Japanese words,
 * else Windows-1252. `whole` is false when the last character may be cut off. */
Encoding encoding_guess(const char *bytes, size_t size, bool whole);

/* The encoding that a user means by a name. False when this system has no such encoding. */
bool encoding_from_name(const char *name, Encoding *encoding);
