/* The situations that a player meets, and the fewest repeats of their shuffle that each needs. */
#pragma once

#include "base/progress.h"
#include "run/settings.h"

/* When the deck is shuffled. */
typedef enum { MOMENT_NEW, MOMENT_BETWEEN_GAMES, MOMENT_MULLIGAN, MOMENT_SEEN, MOMENTS } Moment;

/* What must be fair. */
typedef enum { CONCERN_CARDS, CONCERN_NAMES, CONCERN_GROUP, CONCERNS } Concern;

typedef struct {
    Moment moment;
    Concern concern;
    int known[MOMENTS]; /* the cards that are known at each moment, but for a new deck */
    int group;          /* of the game, for CONCERN_GROUP; -1 if it has none */
} SituationChoice;

/* The choice that the settings make, with usual figures for the other moments. */
SituationChoice situation_choice_of(const Settings *settings);

/* Sets `known` and `alike`. Questions that no longer fit are left out, and counted in `dropped`. It
 * refuses a concern for which the deck has no names or no group. */
bool situation_choice_apply(const SituationChoice *choice, Settings *settings, Arena *arena,
                            int *dropped, Error *error);

enum { MOST_SITUATION_REPEATS = 60 };

typedef struct {
    bool possible;
    const Game *game;
    int repeats; /* 0 until it is known; above MOST_SITUATION_REPEATS if no number will do */
    bool sure;   /* full runs have confirmed it */
} SituationAnswer;

/* A plain value, whose games belong to an Arena. */
typedef struct {
    Settings settings;
    SituationChoice choice;
    int row; /* of the step that is repeated: the one with the most repeats */
    SituationAnswer answers[MOMENTS][CONCERNS];
    bool done;
} SituationTable;

/* Prepares a table with no answers yet. The sequence must have a step. */
void situation_table_init(SituationTable *table, const Settings *settings,
                          const SituationChoice *choice, Arena *arena);

/* Whether its answers hold for these settings. */
bool situation_table_is_for(const SituationTable *table, const Settings *settings);

/* Works out one more figure. Call it until the table is `done` or the work is cancelled: it gives
 * every answer roughly, and then makes each sure. It fails only for want of memory. */
bool situation_table_advance(SituationTable *table, const Progress *progress, Error *error);
