/* Each move done card by card, as its definition reads, with none of the product's tricks. */
#pragma once

#include "base/bounds.h"
#include "base/rng.h"
#include <stdbool.h>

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

/* Shuffles a deck that starts in order. `values` are the parameters as param_resolve gives them. */
void textbook_move(const char *name, const int *values, int cards, Branches *branches,
                   uint16_t *order);
