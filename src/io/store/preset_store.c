#include "io/store/preset_store.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/files/file.h"
#include "base/memory.h"
#include "io/store/preset.h"

#define EXTENSION ".ini"

static bool is_file(const char *reference)
{
    return strchr(reference, '/') || text_ends_with(reference, EXTENSION);
}

bool preset_check_name(const char *name, const char *what, Error *error)
{
    Label clean = label_of("%s", name);
    text_clean(clean.text);
    if (!*name)
        return FAIL(error, "%s needs a name", what);
    if (strlen(name) > MAX_PRESET_NAME)
        return FAIL(error, "%s's name may have up to %d bytes", what, MAX_PRESET_NAME);
    if (*name == '.' || strpbrk(name, "/\\") || text_ends_with(name, EXTENSION) ||
        strcmp(text_trim(clean.text), name) != 0)
        return FAIL(error,
                    "%s cannot be %s's name; use plain text with no slash, and no "
                    "dot or space at its start",
                    text_quote(name).text, what);
    return true;
}

static bool check_name(const char *name, Error *error)
{
    return preset_check_name(name, "a preset", error);
}

static bool own_folder(Path *folder, Error *error)
{
    Path config;
    return path_config_folder(&config, error) &&
           path_format(folder, error, "%s/presets", config.text);
}

static bool file_of_name(const char *name, Path *file, Error *error)
{
    Path folder;
    bool last = strcmp(name, PRESET_LAST) == 0;
    return check_name(name, error) &&
           (last ? path_state_folder(&folder, error) : own_folder(&folder, error)) &&
           path_format(file, error, "%s/%s" EXTENSION, folder.text, name);
}

static bool load_source(Source source, Settings *settings, Arena *arena, Error *error)
{
    const bool read = source.stream && preset_read(source, settings, arena, error);
    source_close(source);
    return read;
}

static bool load_shipped(const char *name, Settings *settings, Arena *arena, Error *error)
{
    Suggestion suggestion = {.typed = name};
    for (const ShippedPreset *preset = shipped_presets; preset->name; preset++) {
        suggestion_offer(&suggestion, preset->name);
        if (strcmp(preset->name, name) == 0) {
            FILE *stream = fmemopen((void *)preset->text, strlen(preset->text), "r");
            return stream ? load_source((Source){stream, name, NULL}, settings, arena, error)
                          : FAIL_MEMORY(error);
        }
    }
    if (strcmp(name, PRESET_LAST) == 0)
        return FAIL(error, "there is no preset 'last' yet; the laboratory keeps it once you edit");
    if (suggestion.distance <= 3)
        return FAIL(error, "no preset is named %s; did you mean '%s'?", text_quote(name).text,
                    suggestion.nearest);
    return FAIL(error, "no preset is named %s; 'shufflelab presets' lists them",
                text_quote(name).text);
}

bool preset_load(const char *reference, Settings *settings, Arena *arena, Error *error)
{
    if (is_file(reference))
        return load_source(source_open(reference, NULL, error), settings, arena, error);
    if (!check_name(reference, error))
        return false;
    Path file;
    if (file_of_name(reference, &file, error) && path_exists(file.text))
        return path_check_plain(file.text, error) &&
               load_source(source_open(file.text, NULL, error), settings, arena, error);
    return load_shipped(reference, settings, arena, error); /* these need no HOME */
}

bool preset_file(const char *reference, Path *file, Error *error)
{
    if (is_file(reference))
        return path_format(file, error, "%s", reference);
    if (strcmp(reference, PRESET_LAST) == 0)
        return FAIL(error, "the name 'last' is kept for unsaved work; choose another");
    return file_of_name(reference, file, error);
}

static bool prepare_file(const char *reference, Path *file, Error *error)
{
    return preset_file(reference, file, error) &&
           (is_file(reference) || path_make_folders(file->text, error));
}

bool preset_check_save(const char *reference, Error *error)
{
    Path file;
    return prepare_file(reference, &file, error) && file_check_writable(file.text, error);
}

bool preset_save(const char *reference, const Settings *settings, Error *error)
{
    Path file;
    return prepare_file(reference, &file, error) &&
           file_write(file.text, preset_print, settings, error);
}

bool preset_save_last(const Settings *settings, Error *error)
{
    Path file;
    return file_of_name(PRESET_LAST, &file, error) && path_make_folders(file.text, error) &&
           path_check_plain(file.text, error) &&
           file_write(file.text, preset_print, settings, error);
}

bool preset_rename(const char *from, const char *to, Error *error)
{
    Path old;
    Path new;
    if (!file_of_name(from, &old, error) || !check_name(to, error) || !preset_file(to, &new, error))
        return false;
    if (strcmp(from, to) != 0 && path_exists(new.text))
        return FAIL(error, "there is already a preset named %s", text_quote(to).text);
    if (!path_make_folders(new.text, error))
        return false;
    return rename(old.text, new.text) == 0 ||
           FAIL(error, "%s: cannot rename it: %s", old.text, strerror(errno));
}

bool preset_delete(const char *name, Error *error)
{
    Path file;
    if (!file_of_name(name, &file, error))
        return false;
    return unlink(file.text) == 0 ||
           FAIL(error, "%s: cannot delete it: %s", file.text, strerror(errno));
}

Label preset_short_name(const char *reference)
{
    Label name = label_of("%s", path_name(reference));
    if (text_ends_with(name.text, EXTENSION))
        name.text[strlen(name.text) - strlen(EXTENSION)] = '\0';
    text_clean(name.text);
    return name;
}

static void describe(PresetEntry *entry)
{
    Settings settings;
    Arena arena = {0};
    Error error;
    settings_init(&settings);
    entry->broken = !preset_load(entry->name, &settings, &arena, &error);
    text_copy(entry->description, sizeof entry->description,
              entry->broken ? error.message : settings.description);
    entry->sequence = sequence_print(&settings.sequence);
    entry->cards = settings.cards;
    arena_release(&arena);
}

/* Skips a name that has no file, and a shipped preset that one of the user's hides. */
static void add_entry(PresetList *list, const char *name, PresetOrigin origin)
{
    PresetEntry entry = {.origin = origin};
    Error unused;
    const bool has_file = file_of_name(name, &entry.file, &unused) && path_exists(entry.file.text);
    if (has_file == (origin == PRESET_SHIPPED) ||
        (origin == PRESET_OWN && strcmp(name, PRESET_LAST) == 0))
        return;
    text_copy(entry.name, sizeof entry.name, name);
    describe(&entry);
    list->entries[list->count++] = entry;
}

PresetList preset_list(void)
{
    Path folder;
    Error unused;
    struct dirent **files = NULL;
    const int own =
        own_folder(&folder, &unused) ? scandir(folder.text, &files, NULL, alphasort) : 0;
    int shipped = 0;
    while (shipped_presets[shipped].name)
        shipped++;

    PresetList list = {0, memory_new((size_t)(1 + MAX(own, 0) + shipped), sizeof(PresetEntry))};
    add_entry(&list, PRESET_LAST, PRESET_UNSAVED);
    for (int i = 0; i < own; i++) {
        const char *extension = strrchr(files[i]->d_name, '.');
        if (extension && strcmp(extension, EXTENSION) == 0)
            add_entry(&list, preset_short_name(files[i]->d_name).text, PRESET_OWN);
        free(files[i]);
    }
    free(files);
    for (int i = 0; i < shipped; i++)
        add_entry(&list, shipped_presets[i].name, PRESET_SHIPPED);
    return list;
}
