/* Random numbers: xoshiro256++ (Blackman and Vigna), seeded by SplitMix64. */
#pragma once

#include <stdint.h>

enum { RNG_LANES = 8 };

typedef struct {
    uint64_t state[4];
} Rng;

/* Independent generators side by side, for vector code to step together. */
typedef struct {
    uint64_t state[4][RNG_LANES];
} RngLanes;

__extension__ typedef unsigned __int128 RngProduct;

/* Starts stream number `stream` of `seed`. `lanes` may be NULL. */
void rng_seed(Rng *rng, RngLanes *lanes, uint64_t seed, uint64_t stream);

/* A seed for a user who chose none: short enough to copy by eye. */
uint64_t rng_fresh_seed(void);

/* SplitMix64's scrambler, which is one to one. */
static inline uint64_t rng_mix(uint64_t x)
{
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
    x = (x ^ x >> 27) * 0x94d049bb133111eb;
    return x ^ x >> 31;
}

/* One step of the state s[0..3]. A macro, so that words and vectors of words share it. */
#define RNG_STEP(s, out)                              \
    do {                                              \
        (out) = (s)[0] + (s)[3];                      \
        (out) = ((out) << 23 | (out) >> 41) + (s)[0]; \
        __typeof__(out) shifted = (s)[1] << 17;       \
        (s)[2] ^= (s)[0];                             \
        (s)[3] ^= (s)[1];                             \
        (s)[1] ^= (s)[2];                             \
        (s)[0] ^= (s)[3];                             \
        (s)[2] ^= shifted;                            \
        (s)[3] = (s)[3] << 45 | (s)[3] >> 19;         \
    } while (0)

static inline uint64_t rng_next(Rng *rng)
{
    uint64_t word;
    RNG_STEP(rng->state, word);
    return word;
}

/* Exactly uniform on 0..bound-1: Lemire's multiplication, redrawn in the rare biased case. */
static inline int rng_below(Rng *rng, int bound)
{
    uint64_t range = (uint64_t)bound;
    RngProduct product = (RngProduct)rng_next(rng) * range;
    while (__builtin_expect((uint64_t)product < range, 0) && (uint64_t)product < -range % range)
        product = (RngProduct)rng_next(rng) * range;
    return (int)(product >> 64);
}

/* The number of heads in `coins` fair tosses. */
int rng_heads(Rng *rng, int coins);

/* Puts the items in a uniform order. */
void rng_shuffle(Rng *rng, uint16_t *items, int count);
