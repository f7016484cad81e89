#include "io/store/sittings.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "io/store/preset.h"

#define PREFIX "sitting-"

/* 0 for a file that the program did not name. */
static long number_of(const StoredFile *file)
{
    char *end = NULL;
    const long number =
        text_starts_with(file->name, PREFIX) ? strtol(file->name + strlen(PREFIX), &end, 10) : 0;
    return number > 0 && number < INT32_MAX && !*end ? number : 0;
}

static int compare_numbers(const void *a, const void *b)
{
    return (int)(number_of(b) - number_of(a));
}

static StoredFiles earlier_sittings(void)
{
    const StoredFiles list = store_list(STORE_SITTINGS);
    qsort(list.files, (size_t)list.count, sizeof *list.files, compare_numbers);
    return list;
}

StoredFiles sittings_list(void)
{
    StoredFiles list = earlier_sittings();
    StoredFile last;
    Error unused;
    if (store_find(STORE_LAST, PRESET_LAST, &last, &unused) && last.exists) {
        list.files = memory_resize(list.files, sizeof last * (size_t)(list.count + 1));
        memmove(list.files + 1, list.files, sizeof last * (size_t)list.count++);
        list.files[0] = last;
    }
    return list;
}

/* Moves the latest sitting in among the earlier ones. */
static bool set_aside(const StoredFile *last, Error *error)
{
    const StoredFiles earlier = earlier_sittings();
    const long number = earlier.count > 0 ? number_of(earlier.files) + 1 : 1;
    free(earlier.files);
    StoredFile to;
    return store_find(STORE_SITTINGS, label_of(PREFIX "%ld", number).text, &to, error) &&
           path_make_folders(to.path.text, error) &&
           file_rename(last->path.text, to.path.text, error);
}

/* Deletes the oldest sittings, and any copy of this one that another laboratory has set aside. */
static void prune(uint64_t id)
{
    const StoredFiles earlier = earlier_sittings();
    int sittings = 1;
    for (const StoredFile *file = earlier.files; file < earlier.files + earlier.count; file++)
        if (number_of(file) && (file->id == id || ++sittings > MAX_SITTINGS))
            remove(file->path.text);
    free(earlier.files);
}

bool sitting_keep(uint64_t id, const Settings *settings, Error *error)
{
    StoredFile last;
    const int lock = store_lock(STORE_LAST, error);
    const bool kept =
        lock >= 0 && store_find(STORE_LAST, PRESET_LAST, &last, error) &&
        path_check_plain(last.path.text, error) &&
        (!last.exists || last.id == id || set_aside(&last, error)) &&
        file_write(last.path.text, preset_print_with_id, &(PresetWithId){id, settings}, error);
    if (kept)
        prune(id);
    store_unlock(lock);
    return kept;
}
