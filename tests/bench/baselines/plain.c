/* The textbook way to do "riffle x3, cut, riffle x3, cut": one random draw for each card. */
#include "baseline.h"

static inline double uniform(void)
{
    return (double)(next() >> 11) * 0x1p-53;
}
static inline int below(int bound)
{
    return (int)(uniform() * bound);
}

static void riffle(int *deck, int n)
{
    int out[MAX_CARDS], split = 0;
    for (int i = 0; i < n; i++)
        split += (int)(next() >> 63);
    int top = 0, bottom = split;
    for (int i = 0; i < n; i++) {
        if (uniform() * (n - i) < split - top)
            out[i] = deck[top++];
        else
            out[i] = deck[bottom++];
    }
    memcpy(deck, out, (size_t)n * sizeof *deck);
}

static void cut(int *deck, int n)
{
    int out[MAX_CARDS], k = below(n);
    memcpy(out, deck + k, (size_t)(n - k) * sizeof *deck);
    memcpy(out + n - k, deck, (size_t)k * sizeof *deck);
    memcpy(deck, out, (size_t)n * sizeof *deck);
}

static void shuffle(int *deck, int n)
{
    for (int i = 0; i < 3; i++)
        riffle(deck, n);
    cut(deck, n);
    for (int i = 0; i < 3; i++)
        riffle(deck, n);
    cut(deck, n);
}
