/* What the two baselines share: the generator, and a main that counts positions.
 * Usage: plain|batched CARDS TRIALS */
#pragma once

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_CARDS = 1024 };

static uint64_t state[4];

static inline uint64_t rotl(uint64_t x, int k)
{
    return x << k | x >> (64 - k);
}

static void seed(uint64_t x) /* SplitMix64 */
{
    for (int i = 0; i < 4; i++) {
        uint64_t z = x += 0x9e3779b97f4a7c15;
        z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
        z = (z ^ z >> 27) * 0x94d049bb133111eb;
        state[i] = z ^ z >> 31;
    }
}

static inline uint64_t next(void) /* xoshiro256++ */
{
    uint64_t result = rotl(state[0] + state[3], 23) + state[0];
    uint64_t t = state[1] << 17;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= t;
    state[3] = rotl(state[3], 45);
    return result;
}

static void shuffle(int *deck, int n);

/* The checksum keeps the compiler from dropping the work. */
int main(int argc, char **argv)
{
    const int n = argc == 3 ? (int)strtol(argv[1], NULL, 10) : 0;
    const long trials = argc == 3 ? strtol(argv[2], NULL, 10) : 0;
    if (n < 2 || n > MAX_CARDS || trials < 1)
        return 2;
    uint64_t *count = calloc((size_t)n * (size_t)n, sizeof *count);
    if (!count)
        return 2;
    seed(1);
    for (long t = 0; t < trials; t++) {
        int deck[MAX_CARDS];
        for (int i = 0; i < n; i++)
            deck[i] = i;
        shuffle(deck, n);
        for (int i = 0; i < n; i++)
            count[deck[i] * n + i]++;
    }
    double sum = 0;
    for (int card = 0; card < n; card++)
        for (int position = 0; position < n; position++)
            sum += (double)count[card * n + position] * card * position;
    printf("%.3f\n", sum / (double)trials);
    free(count);
    return 0;
}
