/* The settings hold everything that decides a result. Copy them by assignment. */
#pragma once

#include "deck/game.h"
#include "shuffle/language/language.h"
#include "stats/count/observed.h"
#include "stats/distance/distance.h"

enum { DEFAULT_TRIALS = 1000000 };

/* What the laboratory opens with, and the commands run, when given no sequence. */
#define DEFAULT_SEQUENCE "riffle x3"

typedef enum { HANDS_NONE, HANDS_TYPICAL, HANDS_MINE } Hands;

/* What plain mashes and my-mash stand for; io/store/my_mash.h fills it in. */
typedef struct {
    Hands hands;     /* of a plain mash; HANDS_NONE without one */
    Step whole;      /* that mash for the whole deck, with its parameters */
    int scaled_from; /* the cards of the recordings, if not those that are mashed; else 0 */
    bool sticks;     /* an end card of the user's own mash may be sticking */
} MashInUse;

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
    Observed observed;
    CpuLevel kernels;
    MoveTimes times;
    MashInUse mash;
    int reach; /* the most cards that the user is known to weave at once, or 0 */
    /* The pointers belong to an Arena. */
    const DeckList *list; /* or NULL */
    GameSpec game_spec;
    const Game *game; /* made from those two by settings_settle; NULL if they define nothing */
    Sequence sequence;
} Settings;

/* The defaults, with a fresh seed and an empty sequence. */
void settings_init(Settings *settings);

/* Also sets the number of cards. */
void settings_use_list(Settings *settings, const DeckList *deck);

/* Rebuilds `game` after any change to the deck, the hand or `game_spec`. An item of the spec that
 * no longer fits is an error, unless `dropped` is given: it is then removed, and counted there. */
bool settings_settle(Settings *settings, Arena *arena, int *dropped, Error *error);

/* Whether the settings suit each other. Each one alone was checked when it was read. */
bool settings_check(const Settings *settings, Error *error);

int settings_hand(const Settings *settings);
int settings_threads(const Settings *settings);
TallyShape settings_shape(const Settings *settings);

/* The sequence's time by hand; NAN if it holds a move in software. */
double settings_seconds(const Settings *settings);
