#include "io/store/pin_store.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "io/store/preset_store.h"

static bool folder_of_pins(Path *folder, Error *error)
{
    Path state;
    return path_state_folder(&state, error) && path_format(folder, error, "%s/pins", state.text);
}

static bool file_of(const char *name, Path *file, Error *error)
{
    Path folder;
    return preset_check_name(name, "a pin", error) && folder_of_pins(&folder, error) &&
           path_format(file, error, "%s/%s.ini", folder.text, name);
}

bool pin_store_has(const char *name)
{
    Path file;
    Error unused;
    return file_of(name, &file, &unused) && path_exists(file.text);
}

int pin_store_list(Label *names, int most)
{
    Path folder;
    Error unused;
    struct dirent **files = NULL;
    const int found =
        folder_of_pins(&folder, &unused) ? scandir(folder.text, &files, NULL, alphasort) : 0;
    int count = 0;
    for (int i = 0; i < found; i++) {
        const Label name = preset_short_name(files[i]->d_name);
        if (count < most && strcmp(name.text, files[i]->d_name) != 0 && pin_store_has(name.text))
            names[count++] = name;
        free(files[i]);
    }
    free(files);
    return count;
}

bool pin_store_load(const char *name, Settings *settings, Arena *arena, Error *error)
{
    Path file;
    return file_of(name, &file, error) && path_check_plain(file.text, error) &&
           preset_load(file.text, settings, arena, error);
}

bool pin_store_save(const char *name, const Settings *settings, Error *error)
{
    Path file;
    Settings seeded = *settings;
    seeded.seed_chosen = true;
    return file_of(name, &file, error) && path_make_folders(file.text, error) &&
           path_check_plain(file.text, error) && preset_save(file.text, &seeded, error);
}

bool pin_store_rename(const char *name, const char *new_name, Error *error)
{
    Path from;
    Path to;
    if (!pin_store_has(name))
        return true;
    return file_of(name, &from, error) && file_of(new_name, &to, error) &&
           (rename(from.text, to.text) == 0 ||
            FAIL(error, "cannot rename the pin %s: %s", text_quote(name).text, strerror(errno)));
}

bool pin_store_delete(const char *name, Error *error)
{
    Path file;
    return !pin_store_has(name) || (file_of(name, &file, error) && unlink(file.text) == 0) ||
           FAIL(error, "cannot delete the pin %s: %s", text_quote(name).text, strerror(errno));
}
