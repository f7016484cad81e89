/* A mistake that programmers make in shuffling. Each is a file in bugs/ and a row in diagnosis.c.
 */
#pragma once

#include "base/bounds.h"
#include "shuffle/move.h"

typedef struct {
    const Move *move;
    const char *name; /* for people */
    const char *fix;
    /* The exact chance that a card ends at each position. */
    void (*chances)(int cards, double *by_card_and_position);
} Bug;

extern const Bug bug_naive_swap, bug_short_naive_swap, bug_sattolo, bug_random_sort;
