/* Orders that come up more than once, which expose a small or reused seed. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { REPEATS_WATCHED = 1000000 }; /* later decks are not looked at, to bound the memory */

/* Start from {0}. */
typedef struct {
    uint64_t hashes[REPEATS_WATCHED];
    size_t count;
} Repeats;

typedef struct {
    double watched;    /* decks */
    double repeated;   /* of them, those equal to an earlier one */
    double pairs;      /* equal pairs */
    double fair_pairs; /* in a fair shuffle, on average */
    double log_p;      /* of so many pairs; NAN if the deck is too small for the test */
} RepeatFindings;

void repeats_add(Repeats *repeats, const uint16_t *order, int cards);
RepeatFindings repeats_judge(Repeats *repeats, int cards);
