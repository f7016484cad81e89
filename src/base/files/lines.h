/* The one way that users' files are read: a line at a time, as UTF-8, in bounded memory, whatever
 * their encoding and line ends, and without terminal colour codes. */
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"
#include "base/files/encoding.h"

typedef struct {
    FILE *stream;
    const char *name;     /* for messages */
    const char *encoding; /* NULL to detect it */
} Source;

/* "-" is the standard input. On an error there is no stream. */
Source source_open(const char *path, const char *encoding, Error *error);
/* Text that is in memory, such as a paste. */
Source source_of_text(const char *text, const char *name);
void source_close(Source source);

/* Bytes that may be read past the end of a line, so that a short word is one load. */
enum { LINE_SLACK = 16 };

typedef struct Lines Lines;

/* `limited` refuses more than MAX_FILE_BYTES. The stream stays the caller's. */
Lines *lines_open(Source source, bool limited, Error *error);
void lines_close(Lines *lines);

/* Sets *line to the next line, without its end, or to NULL after the last. The caller may change
 * the text, which lasts until the next call. An error names the file and the line. */
bool lines_next(Lines *lines, char **line, Error *error);

/* The text that comes next, some thousands of characters of it, without taking any. It lasts until
 * the next call. NULL on an error. */
const char *lines_peek(Lines *lines, Error *error);

/* Takes text in pieces that heed no line ends, for a format that has none. It is empty at the end,
 * and NULL on an error. */
const char *lines_take(Lines *lines, Error *error);

/* The number of the line last given, from 1. */
uint64_t lines_number(const Lines *lines);

/* Of a plain file, from 0 to 1; of anything else, 0. */
double lines_share_read(const Lines *lines);

Encoding lines_encoding(const Lines *lines);

/* Whether all that has been read so far was plain ASCII. */
bool lines_are_ascii(const Lines *lines);

/* Whether the lines ended early, because a signal broke into a read. */
bool lines_were_interrupted(const Lines *lines);

/* Puts a file's name and a line number before the message, and returns false. */
bool lines_fail_at(const char *name, uint64_t line, Error *error);
