/* A fast scalar Fisher-Yates, with several exact bounded integers from each random word
 * (Brackett-Rozinsky and Lemire, "Batched Ranged Random Integer Generation"). */
#include "baseline.h"

__extension__ typedef unsigned __int128 Wide;

/* Rolls dice with m, m-1, ..., m-k+1 faces from one word; returns the remainder. */
static inline uint64_t roll(uint64_t word, unsigned m, unsigned k, unsigned *dice)
{
#pragma GCC unroll 6
    for (unsigned j = 0; j < k; j++) {
        Wide wide = (Wide)word * (m - j);
        dice[j] = (unsigned)(wide >> 64);
        word = (uint64_t)wide;
    }
    return word;
}

/* Settles the last k of the first m cards. Six dice of at most 1024 faces have a
 * product of at most 2^60; `ceiling` is any upper bound on that product, and
 * spares computing it nearly always. Returns a ceiling for the next batch. */
static inline uint64_t settle(int *deck, unsigned m, unsigned k, uint64_t ceiling)
{
    unsigned dice[6] = {0};
    uint64_t rest = roll(next(), m, k, dice);
    if (__builtin_expect(rest < ceiling, 0)) {
        ceiling = 1;
        for (unsigned j = 0; j < k; j++)
            ceiling *= m - j;
        while (rest < -ceiling % ceiling)
            rest = roll(next(), m, k, dice);
    }
#pragma GCC unroll 6
    for (unsigned j = 0; j < k; j++) {
        int card = deck[m - 1 - j];
        deck[m - 1 - j] = deck[dice[j]];
        deck[dice[j]] = card;
    }
    return ceiling;
}

static void shuffle(int *deck, int n)
{
    unsigned m = (unsigned)n;
    uint64_t ceiling = (uint64_t)m * m * m * m * m * m;
    for (; m > 6; m -= 6)
        ceiling = settle(deck, m, 6, ceiling);
    if (m > 1)
        settle(deck, m, m - 1, 720);
}
