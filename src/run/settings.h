/* Everything that decides a result. It is a plain value: copy it by assignment.
 *
 * One table of keys drives the options, the presets and the settings dialog. */
#pragma once

#include "shuffle/game.h"
#include "shuffle/language.h"
#include "stats/distance.h"
#include "stats/sight.h"

enum { DEFAULT_TRIALS = 1000000 };

typedef struct {
    char description[400];
    int cards;
    uint64_t trials;
    uint64_t seed;
    bool seed_chosen; /* by the user; only then is it saved */
    double tolerance;
    Goal goal;
    int hand; /* 0 for 5 cards, or what fits */
    int revealed;
    int threads;       /* 0 for the cores available */
    Coverage coverage; /* before the deck list and the revealed cards add to it */
    Sight sight;
    CpuLevel kernels;
    MoveTimes times;
    /* These belong to a DeckPool. */
    const DeckList *list; /* or NULL */
    Wishes wishes;
    const Game *game; /* what those two come to, once settled; NULL if there is no more to say */
    Sequence sequence;
} Settings;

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
    /* A plain whole number is only a field and its range, in which 0 may leave the choice open. */
    size_t field;
    int low, high;
    bool (*read)(Settings *settings, const char *text, Error *error);
    void (*print)(const Settings *settings, Writer *writer);
} Setting;

const Setting *setting_at(SettingId id);
bool setting_read(SettingId id, Settings *settings, const char *text, Error *error);

/* Writes text that reads back exactly, or nothing if the user has left the choice open. */
void setting_print(SettingId id, const Settings *settings, Writer *writer);

/* The defaults, with a fresh seed and an empty sequence. */
void settings_init(Settings *settings);

/* Also sets the number of cards. */
void settings_use_list(Settings *settings, const DeckList *deck);

/* Works out the game, after any change to the deck, the hand or the wishes. With `dropped`, a wish
 * that no longer holds is left out, and counted there. */
bool settings_settle(Settings *settings, DeckPool *pool, int *dropped, Error *error);
/* The deck list in starting order, or NULL. */
const DeckList *settings_names(const Settings *settings);
/* Whether the settings suit each other. Each one alone was checked when it was read. */
bool settings_check(const Settings *settings, Error *error);

/* Whether a preset of one would differ from a preset of the other. */
bool settings_differ(const Settings *a, const Settings *b);

int settings_hand(const Settings *settings);
int settings_threads(const Settings *settings);
TallyShape settings_shape(const Settings *settings);

/* The sequence's time by hand; NAN if it holds a move in software. */
double settings_seconds(const Settings *settings);
