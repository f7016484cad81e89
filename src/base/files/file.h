/* Writing files whole or not at all. */
#pragma once

#include <stdio.h>

#include "base/files/path.h"

/* Prints `data` as a file's content. It need not check the stream: the functions below do. */
typedef bool FileContent(FILE *stream, const void *data, Error *error);

/* Writes a temporary file and renames it to `path`, so that a failure leaves the old file. A device
 * or a pipe is written in place, and a symbolic link stays a link. */
bool file_write(const char *path, FileContent *content, const void *data, Error *error);

/* The same, but it fails if there is a file at `path`, even one that has only just appeared. */
bool file_create(const char *path, FileContent *content, const void *data, Error *error);

/* Writes the result of unfinished work without replacing a file. If there is a map.csv, it writes
 * map.partial.csv, or else map.partial-2.csv and so on, and puts that name in `path`. */
bool file_write_partial(Path *path, FileContent *content, const void *data, Error *error);

/* Fails if there is a file at `to`. */
bool file_rename(const char *from, const char *to, Error *error);

/* Whether file_write() could start now. It changes nothing. */
bool file_check_writable(const char *path, Error *error);
