#include "io/store/store.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files/file.h"
#include "base/memory.h"
#include "base/rng.h"
#include "base/text/number.h"

static const struct {
    bool (*base)(Path *path, Error *error);
    const char *folder, *extension;
} stores[STORE_COUNT] = {
    [STORE_PRESETS] = {path_config_folder, "presets/", ".ini"},
    [STORE_RECORDINGS] = {path_config_folder, "recordings/", ".txt"},
    [STORE_PINS] = {path_state_folder, "pins/", ".ini"},
    [STORE_LAST] = {path_state_folder, "", ".ini"},
    [STORE_SITTINGS] = {path_state_folder, "sittings/", ".ini"},
};

/* The path ends in a slash. */
static bool folder_of(Store store, Path *folder, Error *error)
{
    Path base;
    return stores[store].base(&base, error) &&
           path_format(folder, error, "%s/%s", base.text, stores[store].folder);
}

bool store_check_name(const char *name, Error *error)
{
    Label clean = label_of("%s", name);
    text_clean(clean.text);
    if (!*name)
        return FAIL(error, _("it needs a name"));
    if (strlen(name) > MAX_STORED_NAME)
        return FAIL(error, _("a name may have up to %d bytes"), MAX_STORED_NAME);
    if (*name == '.' || strpbrk(name, "/\\") || text_ends_with(name, ".ini") ||
        strcmp(text_trim(clean.text), name) != 0)
        return FAIL(error,
                    _("%s cannot be a name; use plain text with no slash, and no dot or space at "
                      "its start"),
                    text_quote(name).text);
    return true;
}

static uint64_t id_of(const char *path)
{
    char line[32] = "";
    FILE *stream = fopen(path, "r");
    if (!stream)
        return 0;
    const bool has_id = fgets(line, sizeof line, stream) && text_starts_with(line, "; id ");
    fclose(stream);
    return has_id ? strtoull(line + strlen("; id "), NULL, 10) : 0;
}

bool store_find(Store store, const char *name, StoredFile *file, Error *error)
{
    Path folder;
    struct stat status;
    *file = (StoredFile){.store = store};
    if (!store_check_name(name, error) || !folder_of(store, &folder, error) ||
        !path_format(&file->path, error, "%s%s%s", folder.text, name, stores[store].extension))
        return false;
    text_copy(file->name, sizeof file->name, name);
    file->exists = path_exists(file->path.text);
    if (file->exists && stat(file->path.text, &status) == 0 && S_ISREG(status.st_mode)) {
        file->changed = status.st_mtime;
        file->id = id_of(file->path.text);
    }
    return true;
}

StoredFiles store_list(Store store)
{
    Path folder;
    Error unused;
    struct dirent **entries = NULL;
    const int found =
        folder_of(store, &folder, &unused) ? scandir(folder.text, &entries, NULL, alphasort) : 0;
    StoredFiles list = {0, memory_new((size_t)MAX(found, 1), sizeof(StoredFile))};
    for (int i = 0; i < found; i++) {
        StoredFile *file = &list.files[list.count];
        char *extension = strrchr(entries[i]->d_name, '.');
        if (extension && strcmp(extension, stores[store].extension) == 0) {
            *extension = '\0';
            list.count += store_find(store, entries[i]->d_name, file, &unused);
        }
        free(entries[i]);
    }
    free(entries);
    return list;
}

uint64_t store_fresh_id(void)
{
    static uint64_t id;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    id = rng_mix(id + (uint64_t)getpid()) ^ ((uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec);
    return id;
}

bool store_is_current(const StoredFile *file)
{
    StoredFile now;
    Error unused;
    return file->exists && store_find(file->store, file->name, &now, &unused) && now.exists &&
           now.id == file->id;
}

/* The lock is on a folder, since writing a file puts a new one in its place. */
int store_lock(Store store, Error *error)
{
    Path folder;
    Path base;
    if (!folder_of(store, &folder, error) || !path_make_folders(folder.text, error) ||
        !stores[store].base(&base, error))
        return -1;
    const int lock = open(base.text, O_RDONLY | O_CLOEXEC);
    if (lock >= 0 && flock(lock, LOCK_EX) == 0)
        return lock;
    error_set(error, _("%s: cannot lock it: %s"), base.text, strerror(errno));
    store_unlock(lock);
    return -1;
}

void store_unlock(int lock)
{
    if (lock >= 0)
        close(lock);
}

bool store_rename(StoredFile *file, Store store, const char *name, Error *error)
{
    StoredFile to;
    if (store == file->store && strcmp(name, file->name) == 0)
        return true;
    if (!store_find(store, name, &to, error) || !path_make_folders(to.path.text, error))
        return false;
    if (to.exists)
        return FAIL(error, _("the name %s is taken"), text_quote(name).text);
    const int lock = store_lock(file->store, error);
    const bool renamed =
        lock >= 0 &&
        (store_is_current(file) || FAIL(error, _("%s has been replaced or deleted meanwhile"),
                                        text_quote(file->name).text)) &&
        file_rename(file->path.text, to.path.text, error) &&
        store_find(store, to.name, file, error);
    store_unlock(lock);
    return renamed;
}

bool store_delete(const StoredFile *file, Error *error)
{
    if (!file->exists)
        return true;
    const int lock = store_lock(file->store, error);
    const bool deleted =
        lock >= 0 && (!store_is_current(file) || remove(file->path.text) == 0 ||
                      FAIL(error, _("%s: cannot delete it: %s"), file->path.text, strerror(errno)));
    store_unlock(lock);
    return deleted;
}

/* Either the path or a stored file may be a link, so files are compared as well as folders. */
static bool holds(Store store, const char *path)
{
    Path folder;
    Error unused;
    bool held = text_ends_with(path, stores[store].extension) &&
                folder_of(store, &folder, &unused) && path_is_in_folder(path, folder.text);
    const StoredFiles list = store_list(store);
    for (int i = 0; i < list.count; i++)
        held |= path_is_same_file(path, list.files[i].path.text);
    free(list.files);
    return held;
}

bool store_check_spared(const char *path, bool is_preset, Error *error)
{
    for (Store store = 0; store < STORE_COUNT; store++)
        if (!(is_preset && store == STORE_PRESETS) && holds(store, path))
            return FAIL(error, _("%s: shufflelab keeps your own data there; choose another name"),
                        path);
    return true;
}

bool store_check_format(const char *value, int latest, Error *error)
{
    int format = 0;
    if (!number_read_int(value, 1, INT32_MAX, &format, error))
        return FAIL(error, _("format: %s is not a format; this version reads format %d"),
                    text_quote(value).text, latest);
    return format <= latest ||
           FAIL(error, _("format %d needs a later version of shufflelab; this one reads format %d"),
                format, latest);
}
