/* Each move done card by card, as its definition reads, with none of the product's tricks. */
#pragma once

#include "shuffle/sequence.h"

enum { MAX_BRANCHES = 64 };

/* Where a move's random choices come from. From {0} it walks every way that the move can go, one
 * for each call; with `rng` set it draws them instead. */
typedef struct {
    Rng *rng;
    int depth;
    int taken[MAX_BRANCHES];
    int options[MAX_BRANCHES];
    double chance; /* of the way just walked */
} Branches;

/* Returns false once every way has been walked. */
bool branches_next(Branches *branches);

/* Does a step once to a deck that starts in order. */
void textbook_step(const Step *step, int cards, Branches *branches, uint16_t *order);
