/* A mistake that programmers make in shuffling. Each is a file in bugs/ and a row in diagnosis.c.
 */
#pragma once

#include "base/limits.h"
#include "stats/count/tally.h"

typedef struct {
    const char *key;  /* as in JSON, and the name of the move that shows it, if there is one */
    const char *name; /* for people */
    const char *fix;
    int ways; /* of writing it that differ by more than the end at which the loop starts */
    /* The exact chance that a card ends at each position. */
    void (*chances)(int cards, int way, double *by_card_and_position);
    /* For a bug that comes in any amount: the one that fits best, which is then its only way. */
    int (*amount)(const Tally *tally);
} Bug;

extern const Bug bug_naive_swap, bug_sattolo, bug_random_sort, bug_modulo_bias, bug_rounded_index,
    bug_short_range, bug_few_swaps;
