/* Naming the bug behind a biased shuffle, from its position matrix. */
#pragma once

#include "shuffle/move.h"
#include "stats/tally.h"

typedef struct {
    const Move *move;
    const char *name; /* for people */
    const char *fix;
    /* The exact chance that a card ends at each position. */
    void (*chances)(int cards, double *by_card_and_position);
} Bug;

/* NULL past the last. */
const Bug *bug_at(int index);

/* Sets *bug to the known bug that the matrix fits best, if it rejects a fair shuffle and does not
 * reject that bug; else to NULL. */
bool diagnose(const Tally *tally, const Bug **bug, Error *error);
