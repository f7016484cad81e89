/* Settings as an INI file. A preset is complete in itself: it names no other file. */
#pragma once

#include "base/files/file.h"
#include "base/files/lines.h"
#include "run/settings.h"

enum { PRESET_FORMAT = 1 };

/* Replaces the settings, except those that presets do not hold. An error leaves them alone. */
bool preset_read(Source source, Settings *settings, Arena *arena, Error *error);

FileContent preset_print; /* of Settings */
