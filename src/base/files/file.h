/* Writing files whole or not at all. */
#pragma once

#include <stdio.h>

#include "base/error.h"

/* Writes a file's content. Faults of the stream itself are found afterwards, by the caller. */
typedef bool FileContent(FILE *stream, const void *data, Error *error);

/* Writes beside `path` and renames, so that a failure leaves the old file. A device or a pipe is
 * written in place, and a symbolic link stays a link. */
bool file_write(const char *path, FileContent *content, const void *data, Error *error);

/* Whether file_write could start now. It changes nothing. */
bool file_check_writable(const char *path, Error *error);
