/* Where pins outlast the laboratory. Each is a preset with its seed, from which the very same
 * result can be had again. */
#pragma once

#include "base/text/text.h"
#include "run/settings.h"

/* Lists up to `most` names, in order, and returns how many. */
int pin_store_list(Label *names, int most);

bool pin_store_has(const char *name);
bool pin_store_load(const char *name, Settings *settings, Arena *arena, Error *error);
bool pin_store_save(const char *name, const Settings *settings, Error *error);

/* For these two, a pin that was never stored is no error. */
bool pin_store_rename(const char *name, const char *new_name, Error *error);
bool pin_store_delete(const char *name, Error *error);
