/* The files that the program keeps for its user, each under a name. Several programs may use them
 * at once: nothing here replaces or deletes a file that another has put there meanwhile. */
#pragma once

#include <stdint.h>
#include <time.h>

#include "base/files/path.h"

typedef enum {
    STORE_PRESETS,
    STORE_RECORDINGS,
    STORE_PINS,
    STORE_LAST,     /* the latest sitting in the laboratory */
    STORE_SITTINGS, /* the earlier ones */
    STORE_COUNT
} Store;

enum { MAX_STORED_NAME = 100 };

/* A name in a store, and what was there when it was looked up. */
typedef struct {
    Store store;
    char name[MAX_STORED_NAME + 1];
    Path path;
    bool exists;
    time_t changed;
    uint64_t id; /* from its first line, or 0; it tells the file from a later one of that name */
} StoredFile;

typedef struct {
    int count;
    StoredFile *files; /* release them with free() */
} StoredFiles;

/* Refuses a name that is not safe for a file. */
bool store_check_name(const char *name, Error *error);

/* Looks a name up. It is no error if there is no such file yet. */
bool store_find(Store store, const char *name, StoredFile *file, Error *error);

/* All the files of a store, by name. */
StoredFiles store_list(Store store);

/* An id that no other file has, and the comment that gives a file an id when it comes first. */
uint64_t store_fresh_id(void);
#define STORE_ID_LINE "; id %llu\n"

/* Whether the file is still there, and is not a later one of the same name. */
bool store_is_current(const StoredFile *file);

/* Waits until no other program is changing the store, and keeps them out until store_unlock().
 * Hold it from reading a file to writing it back. Returns the lock, or -1 on an error. */
int store_lock(Store store, Error *error);
void store_unlock(int lock);

/* These two take the lock themselves. Renaming refuses a name that is taken, and updates `file`.
 * Deleting does nothing if the file is no longer current. */
bool store_rename(StoredFile *file, Store store, const char *name, Error *error);
bool store_delete(const StoredFile *file, Error *error);

/* Refuses to have `path` written if it is, or would be taken for, a stored file. With `is_preset`
 * it may be one of the user's presets. */
bool store_check_spared(const char *path, bool is_preset, Error *error);

/* Checks the value of a file's "format" key against the latest format that can be read. */
bool store_check_format(const char *value, int latest, Error *error);
