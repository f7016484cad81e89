/* Finding, saving and listing presets. A reference to a preset is a path if it has a '/' or ends in
 * ".ini". Otherwise it is a name: of the user's own preset, of a sitting, or of a built-in one. */
#pragma once

#include "io/store/sittings.h"

/* Loading is as preset_read() describes. */
bool preset_load(const char *reference, Settings *settings, Arena *arena, Error *error);
bool preset_load_stored(const StoredFile *file, Settings *settings, Arena *arena, Error *error);

/* The file that saving would write. Refuses an unsafe name, and a path to other stored data. */
bool preset_file(const char *reference, Path *file, Error *error);

/* Whether saving could start now. For a name, it creates the folder of presets. */
bool preset_check_save(const char *reference, Path *file, Error *error);

/* Without `replace`, it fails if the preset exists. */
bool preset_save(const char *reference, const Settings *settings, bool replace, Error *error);

/* Renames the user's preset, or makes a sitting into one. It refuses a name that is taken. */
bool preset_rename(StoredFile *file, const char *name, Error *error);

/* A reference without its folder and extension. */
Label preset_short_name(const char *reference);

typedef struct {
    StoredFile file; /* for a built-in preset it does not exist, and gives only the name */
    bool broken;     /* then the description says why */
    char description[sizeof(Error)];
    SequenceText sequence;
    int cards;
} PresetEntry;

typedef struct {
    int count;
    PresetEntry *entries; /* release them with free() */
} PresetList;

/* The sittings, the user's presets, and then the built-in ones that the user's do not hide. */
PresetList preset_list(void);

/* An entry's description, in the user's language if the preset is built in. */
const char *preset_description(const PresetEntry *entry);

/* The files of presets/, which the build compiles in. The last has no name. */
typedef struct {
    const char *name;
    const char *text;
} ShippedPreset;

extern const ShippedPreset shipped_presets[];
