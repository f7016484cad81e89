/* Counts the orders that come up more than once in a log. They expose a small or reused seed. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    REPEATS_WATCHED = 1000000, /* later decks are not looked at, to bound the memory */
    REPEATS_SHOWN = 3
};

/* Start from {0}. */
typedef struct {
    uint64_t hashes[REPEATS_WATCHED];
    uint32_t lines[REPEATS_WATCHED];
    size_t count;
} Repeats;

typedef struct {
    uint32_t deck[2], line[2]; /* from 1; a line is 0 if it is not known */
} EqualPair;

typedef struct {
    double watched;    /* decks */
    double repeated;   /* of them, those equal to an earlier one */
    double pairs;      /* equal pairs */
    double fair_pairs; /* in a fair shuffle, on average */
    double bits;       /* log2 of the orders that could be seen */
    double log_p;      /* of so many pairs; NAN if the deck is too small for the test */
    int shown;
    EqualPair earliest[REPEATS_SHOWN];
} RepeatFindings;

void repeats_add(Repeats *repeats, const uint16_t *order, int cards, uint64_t line);

/* Compares the repeats with those of a fair choice among 2^bits orders. */
RepeatFindings repeats_judge(const Repeats *repeats, double bits);

/* Whether equal orders are surely, and by far, too common. The decks are then not independent. */
bool repeats_abound(const RepeatFindings *found);

/* The bits of a random seed that would give as many equal pairs. Infinite if there are none. */
double repeats_seed_bits(const RepeatFindings *found);

/* Whether there are more repeats than luck and the shuffle's own bias can account for. `signal` is
 * the excess per trial of chi-squares with `df` degrees of freedom. */
bool repeats_blame_seed(const RepeatFindings *found, double signal, double df);
