/* The work of the last ten sittings in the laboratory, kept as presets so that nobody need save.
 * The latest is named "last", and the earlier ones "sitting-1", "sitting-2" and so on. */
#pragma once

#include "io/store/store.h"
#include "run/settings.h"

#define PRESET_LAST "last"

enum { MAX_SITTINGS = 10 };

/* Makes these settings the latest sitting. They replace what was kept before with the same id. */
bool sitting_keep(uint64_t id, const Settings *settings, Error *error);

/* The latest comes first. */
StoredFiles sittings_list(void);
