/* Reading and writing a preset: settings as an INI file, which refers to no other file. */
#pragma once

#include "base/files/file.h"
#include "base/files/lines.h"
#include "run/settings.h"

enum { PRESET_FORMAT = 1 };

/* Replaces all the settings but the threads. An error leaves them as they were. */
bool preset_read(Source source, Settings *settings, Arena *arena, Error *error);

FileContent preset_print; /* of Settings */

/* A sitting or a pin. Its id is described in store.h. */
typedef struct {
    uint64_t id;
    const Settings *settings;
} PresetWithId;

FileContent preset_print_with_id;
