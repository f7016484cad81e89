/* Where presets are kept. A reference with a '/' or ending in ".ini" is a file. Any other is a
 * name: one of the user's, or else one that is shipped. */
#pragma once

#include "base/files/path.h"
#include "run/settings.h"

/* The laboratory's unsaved work. */
#define PRESET_LAST "last"

enum { MAX_PRESET_NAME = 100 };

bool preset_load(const char *reference, Settings *settings, Arena *arena, Error *error);

/* The file that saving to a reference would write. It refuses a name that is not safe. */
bool preset_file(const char *reference, Path *file, Error *error);

/* Whether a name is safe as that of a file. `what` is for the message: "a preset". */
bool preset_check_name(const char *name, const char *what, Error *error);

/* Whether saving could start now. It creates the folder for names. */
bool preset_check_save(const char *reference, Error *error);

/* Replaces whatever is there. */
bool preset_save(const char *reference, const Settings *settings, Error *error);
bool preset_save_last(const Settings *settings, Error *error);

/* These two take names of the user's own presets. Renaming replaces nothing. */
bool preset_rename(const char *from, const char *to, Error *error);
bool preset_delete(const char *name, Error *error);

/* A reference without its folder and extension. */
Label preset_short_name(const char *reference);

typedef enum { PRESET_UNSAVED, PRESET_OWN, PRESET_SHIPPED } PresetOrigin;

typedef struct {
    char name[MAX_PRESET_NAME + 1];
    PresetOrigin origin;
    Path file;
    bool broken; /* then the description says why */
    char description[sizeof(Error)];
    SequenceText sequence;
    int cards;
} PresetEntry;

typedef struct {
    int count;
    PresetEntry *entries; /* by origin, then by name */
} PresetList;

/* Release its entries with free(). */
PresetList preset_list(void);

/* The files of presets/, compiled in by the build. The last has no name. */
typedef struct {
    const char *name;
    const char *text;
} ShippedPreset;

extern const ShippedPreset shipped_presets[];
