/* Reads and prints settings as text. One table drives the options, presets and settings dialog.
 */
#pragma once

#include "run/settings.h"

typedef enum {
    SETTING_DESCRIPTION,
    SETTING_CARDS,
    SETTING_TRIALS,
    SETTING_SEED,
    SETTING_TOLERANCE,
    SETTING_GOAL,
    SETTING_HAND,
    SETTING_REVEALED,
    SETTING_MOVE_TIME,
    SETTING_THREADS,
    SETTING_COUNT
} SettingId;

typedef struct {
    const char *key; /* in presets, and with "--" as an option */
    const char *help;
    bool saved; /* as a plain key of a preset */
    /* A whole number needs only its offset and range. A value below `low` means "not set". */
    size_t field;
    int low, high;
    bool (*read)(Settings *settings, const char *text, Error *error);
    void (*print)(const Settings *settings, Writer *writer);
} Setting;

const Setting *setting_at(SettingId id);
bool setting_read(SettingId id, Settings *settings, const char *text, Error *error);

/* Writes text that reads back exactly, or nothing if the user has left the choice open. */
void setting_print(SettingId id, const Settings *settings, Writer *writer);

/* Whether a preset of one would differ from a preset of the other. */
bool settings_differ(const Settings *a, const Settings *b);
