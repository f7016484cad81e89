/* The one way that users' files are read: a line at a time, as UTF-8, in bounded memory, whatever
 * their encoding and line ends, and without terminal colour codes. */
#pragma once

#include <iconv.h>
#include <stdint.h>
#include <stdio.h>

#include "base/error.h"
#include "base/files/encoding.h"
#include "base/limits.h"
#include "base/progress.h"
#include "base/text/unicode.h"

/* An open file, or text in memory. */
typedef struct {
    FILE *stream;
    const char *name;     /* for messages */
    const char *encoding; /* NULL to detect it */
    /* Optional, for a pipe. Its lines are then given as they arrive, and while the reader waits for
     * more it reports to this, and can be cancelled. */
    const Progress *progress;
} Source;

/* Opens a file; "-" is the standard input. It does not wait for a named pipe's writer. On an error
 * the stream is NULL. */
Source source_open(const char *path, const char *encoding, Error *error);
/* Text that is in memory, such as a paste. */
Source source_of_text(const char *text, const char *name);
void source_close(Source source);

enum {
    LINE_CHUNK = 1 << 16, /* bytes that are read at once */
    LINE_SLACK = 16       /* may be read past the end of a line, so that a short word is one load */
};

/* Callers may read the members above the gap. */
typedef struct {
    Source source;
    uint64_t number;   /* of the line last given, from 1 */
    Encoding encoding; /* that was named, or that has been detected so far */
    bool converting;   /* false for as long as the file has been plain ASCII */
    bool interrupted;  /* by a signal or a cancelled Progress, so its last line may be cut */

    bool limited;
    iconv_t converter;
    bool ended;       /* the stream has no more */
    bool undecodable; /* `text` stops where the bytes stopped making sense */
    uint64_t bytes_read;
    size_t raw_size;
    size_t start, end; /* the part of `text` not yet given out */
    char raw[LINE_CHUNK];
    char text[MAX_LINE_BYTES + UTF8_MAX * LINE_CHUNK + 2 + LINE_SLACK];
} Lines;

/* `limited` refuses more than MAX_FILE_BYTES. The stream stays the caller's. */
Lines *lines_open(Source source, bool limited, Error *error);
void lines_close(Lines *lines);

/* Sets *line to the next line, without its end, or to NULL after the last. The caller may change
 * the text, which lasts until the next call. An error names the file and the line. */
bool lines_next(Lines *lines, char **line, Error *error);

/* Returns the next few thousand characters and leaves them unread. They last until the next call.
 * NULL on an error. */
const char *lines_peek(Lines *lines, Error *error);

/* Reads the next piece of text whatever its line ends, for a format such as JSON. It is empty at
 * the end of the file, and NULL on an error. */
const char *lines_take(Lines *lines, Error *error);

/* Whether the next line has yet to come through a pipe. */
bool lines_would_wait(const Lines *lines);

/* How much of the file has been read, from 0 to 1. Always 0 for a pipe. */
double lines_share_read(const Lines *lines);

/* Puts a file's name and a line number before the message, and returns false. */
bool lines_fail_at(const char *name, uint64_t line, Error *error);
