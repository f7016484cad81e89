/* Compares an audit's decks with those of a simulated bug, where no formula gives its chances.
 *
 * Positions alone would not do. A merge sort by coin can leave them flat, and a riffle has nearly
 * those of tied keys. So a profile also counts steps: a card's number less that of the card above.
 */
#pragma once

#include "stats/bugs/bug.h"

enum { PROFILE_BLOCKS = MAX_PLAYING_CARDS };

typedef struct {
    int cards, blocks; /* a larger deck's cards and positions are pooled into so many blocks */
    double trials;
    double positions[PROFILE_BLOCKS * PROFILE_BLOCKS]; /* [card × blocks + position] */
    double steps[2 * MAX_CARDS];                       /* [cards + step] */
} Profile;

/* Whether the tally knows the true order of whole decks. */
bool profile_has_steps(const Tally *tally);

/* The same arguments give the same profile. Release it with free(). */
Profile *profile_simulate(const Bug *bug, int way, int cards, int amount, int trials);

/* Whether the tally's decks are like the bug's, and far more so than they are like fair ones. The
 * second is not asked of a bug of one parity, which may otherwise look fair. */
bool profile_fits(const Tally *tally, const Bug *bug, int way, int amount);
