/* Orders that come up more than once, which expose a small or reused seed. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { REPEATS_WATCHED = 1000000 }; /* later decks are not looked at, to bound the memory */

typedef struct {
    uint64_t *hashes;
    size_t count;
} Repeats;

typedef struct {
    double watched;    /* decks */
    double repeated;   /* of them, those equal to an earlier one */
    double pairs;      /* equal pairs */
    double fair_pairs; /* in a fair shuffle, on average */
    bool tested;       /* the deck is large enough for the test */
    bool detected;
} RepeatFindings;

bool repeats_init(Repeats *repeats, Error *error);
void repeats_release(Repeats *repeats);
void repeats_add(Repeats *repeats, const uint16_t *order, int cards);
RepeatFindings repeats_judge(Repeats *repeats, int cards);
