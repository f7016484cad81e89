#include "io/store/preset_store.h"

#include <stdlib.h>

#include "base/memory.h"
#include "io/store/preset.h"

#define EXTENSION ".ini"

static bool is_path(const char *reference)
{
    return strchr(reference, '/') || text_ends_with(reference, EXTENSION);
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
        if (strcmp(preset->name, name) == 0)
            return load_source(source_of_text(preset->text, name), settings, arena, error);
    }
    if (strcmp(name, PRESET_LAST) == 0)
        return FAIL(error,
                    _("there is no preset 'last' yet; the laboratory keeps it once you edit"));
    if (suggestion.distance <= 3)
        return FAIL(error, _("no preset is named %s; did you mean '%s'?"), text_quote(name).text,
                    suggestion.nearest);
    return FAIL(error, _("no preset is named %s; 'shufflelab presets' lists them"),
                text_quote(name).text);
}

bool preset_load_stored(const StoredFile *file, Settings *settings, Arena *arena, Error *error)
{
    if (!file->exists)
        return load_shipped(file->name, settings, arena, error);
    return path_check_plain(file->path.text, error) &&
           load_source(source_open(file->path.text, NULL, error), settings, arena, error);
}

/* Without a home folder there are only the built-in presets, which is no error. */
static StoredFile find(const char *name)
{
    StoredFile file = {0};
    Error unused;
    const bool is_last = strcmp(name, PRESET_LAST) == 0;
    if (!is_last && store_find(STORE_PRESETS, name, &file, &unused) && file.exists)
        return file;
    text_copy(file.name, sizeof file.name, name);
    const StoredFiles sittings = sittings_list();
    for (int i = 0; i < sittings.count && !file.exists; i++)
        if (is_last || strcmp(sittings.files[i].name, name) == 0)
            file = sittings.files[i];
    free(sittings.files);
    return file;
}

bool preset_load(const char *reference, Settings *settings, Arena *arena, Error *error)
{
    if (is_path(reference))
        return load_source(source_open(reference, NULL, error), settings, arena, error);
    if (!store_check_name(reference, error))
        return false;
    const StoredFile file = find(reference);
    return preset_load_stored(&file, settings, arena, error);
}

static bool check_not_last(const char *name, Error *error)
{
    return strcmp(name, PRESET_LAST) != 0 ||
           FAIL(error, _("the name 'last' is kept for unsaved work; choose another"));
}

bool preset_file(const char *reference, Path *file, Error *error)
{
    StoredFile stored;
    if (is_path(reference))
        return path_format(file, error, "%s", reference) &&
               store_check_spared(reference, true, error);
    if (!check_not_last(reference, error) || !store_find(STORE_PRESETS, reference, &stored, error))
        return false;
    *file = stored.path;
    return true;
}

bool preset_check_save(const char *reference, Path *file, Error *error)
{
    return preset_file(reference, file, error) &&
           (is_path(reference) || path_make_folders(file->text, error)) &&
           file_check_writable(file->text, error);
}

bool preset_save(const char *reference, const Settings *settings, bool replace, Error *error)
{
    Path file;
    return preset_check_save(reference, &file, error) &&
           (replace ? file_write : file_create)(file.text, preset_print, settings, error);
}

bool preset_rename(StoredFile *file, const char *name, Error *error)
{
    return check_not_last(name, error) && store_rename(file, STORE_PRESETS, name, error);
}

Label preset_short_name(const char *reference)
{
    Label name = label_of("%s", path_name(reference));
    if (text_ends_with(name.text, EXTENSION))
        name.text[strlen(name.text) - strlen(EXTENSION)] = '\0';
    text_clean(name.text);
    return name;
}

static void add_entry(PresetList *list, const StoredFile *file)
{
    Settings settings;
    Arena arena = {0};
    Error error;
    settings_init(&settings);
    const bool loaded = preset_load_stored(file, &settings, &arena, &error);
    list->entries = memory_grow(list->entries, (size_t)list->count, sizeof(PresetEntry));
    PresetEntry *entry = &list->entries[list->count++];
    *entry = (PresetEntry){*file, !loaded, "", sequence_print(&settings.sequence), settings.cards};
    text_copy(entry->description, sizeof entry->description,
              loaded ? settings.description : error.message);
    arena_release(&arena);
}

const char *preset_description(const PresetEntry *entry)
{
    return entry->file.exists ? entry->description : _(entry->description);
}

PresetList preset_list(void)
{
    PresetList list = {0};
    const StoredFiles stores[] = {sittings_list(), store_list(STORE_PRESETS)};
    for (const StoredFiles *store = stores; store < stores + COUNT_OF(stores); store++) {
        for (int i = 0; i < store->count; i++)
            add_entry(&list, &store->files[i]);
        free(store->files);
    }
    for (const ShippedPreset *preset = shipped_presets; preset->name; preset++) {
        const StoredFile file = find(preset->name);
        if (!file.exists)
            add_entry(&list, &file);
    }
    return list;
}
