/* File names, and the folders where the user's own files go. */
#pragma once

#include <limits.h>

#include "base/error.h"

typedef struct {
    char text[PATH_MAX];
} Path;

bool path_format(Path *path, Error *error, const char *format, ...) PRINTF_LIKE(3);

/* Replaces a leading "~" as a shell would. */
bool path_expand(Path *path, const char *typed, Error *error);

/* The program's folders under $XDG_CONFIG_HOME and $XDG_STATE_HOME. They may not exist yet. */
bool path_config_folder(Path *path, Error *error);
bool path_state_folder(Path *path, Error *error);

/* What follows the last slash. */
const char *path_name(const char *path);

/* Creates the folders that lead to one of the user's own files, for that user alone. */
bool path_make_folders(const char *file, Error *error);

bool path_exists(const char *path);
bool path_is_folder(const char *path);

/* A device, a pipe or a socket. */
bool path_is_stream(const char *path);

/* Refuses such a stream, for callers that must never be kept waiting. */
bool path_check_plain(const char *path, Error *error);

/* Whether two names lead to one plain file. */
bool path_is_same_file(const char *a, const char *b);
