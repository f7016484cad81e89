/* Flags that say what is known of the decks in a tally. Each row of a table of figures, tests or
 * views names the flags that it needs, and is left out if the tally lacks one. */
#pragma once

#include <stdbool.h>

enum {
    COVERS_COUNTS = 1 << 8,                /* how many cards of a group were in the opening hand */
    COVERS_HANDS = 1 << 0 | COVERS_COUNTS, /* and which cards were in it together */
    COVERS_ORDER = 1 << 1,                 /* the order of each whole deck */
    COVERS_NAMES = 1 << 2,                 /* a deck list */
    COVERS_REVEALED = 1 << 3,              /* some cards were seen in the last game */
    COVERS_MOVES = 1 << 4,                 /* how the decks were shuffled, and from which seed */
    COVERS_REPEATS = 1 << 5,               /* which decks were alike */
    COVERS_GROUPS = 1 << 6,                /* some cards are in groups */
    COVERS_QUESTIONS = 1 << 7,             /* the user has asked some */
    COVERS_PLACES = 1 << 9, /* where cards lay; settings_shape adds it, unless none was seen */
    COVERS_GAPS = 1 << 10,  /* and the other tables that only the counted estimate reads */
    NEEDS_GAPS = COVERS_ORDER | COVERS_GAPS,
    COVERS_DECKS = COVERS_HANDS | NEEDS_GAPS,
};

typedef unsigned Coverage;

static inline bool covers(Coverage coverage, Coverage needs)
{
    return (coverage & needs) == needs;
}
