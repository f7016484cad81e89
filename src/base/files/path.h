/* Building and examining file paths, and finding the folders for the user's own files. */
#pragma once

#include <limits.h>

#include "base/error.h"

typedef struct {
    char text[PATH_MAX];
} Path;

/* Like snprintf, but a path that is too long is an error. */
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

/* Whether it is a device, a pipe or a socket. */
bool path_is_stream(const char *path);
bool path_is_pipe(const char *path);

/* Refuses a device, a pipe or a socket, since opening one could wait for ever. */
bool path_check_plain(const char *path, Error *error);

/* Whether two names lead to one plain file. */
bool path_is_same_file(const char *a, const char *b);

/* Whether `path` names an entry of that folder. The entry need not exist. */
bool path_is_in_folder(const char *path, const char *folder);
