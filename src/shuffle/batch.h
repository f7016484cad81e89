/* A batch of decks that are shuffled together, one move at a time.
 *
 * Cards are numbered from 0 by where they start, and index 0 is the top. A card takes one byte in
 * decks of up to 256 and two above. A move reads `decks`, writes `spare` and flips them. Both are
 * padded, so a move may read past a deck's end, and may write past it too if it takes the decks
 * in order. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#include "base/macros.h"
#include "base/rng.h"

enum { BATCH_DECKS = 64, BATCH_BLOCK = 64 /* bytes that are copied at once */ };

typedef struct ShuffleKernels ShuffleKernels;

typedef struct {
    int cards;
    bool wide;     /* two bytes a card */
    size_t stride; /* bytes from one deck to the next; a multiple of BATCH_BLOCK */
    uint8_t *decks;
    uint8_t *spare;
    uint8_t *memory; /* holds `decks` and `spare`, and those of a packet */
    int words;       /* words of `bits` for each deck */
    uint64_t *bits;  /* one bit for each card, for the moves that toss coins */
    Rng rng;
    RngLanes lanes;
    const ShuffleKernels *kernels;
} Batch;

Batch batch_of(int cards, const ShuffleKernels *kernels);
void batch_release(Batch *batch);

/* To do a move to a packet, do it to batch_packet(): a batch of unshuffled decks of the packet's
 * size, which borrows this batch's memory and random numbers. batch_follow() then rearranges the
 * cards of each deck from place `first` on in the same way. */
Batch batch_packet(const Batch *batch, int cards);
void batch_follow(Batch *batch, const Batch *packet, int first);

/* Gives every deck the same order. */
void batch_fill(Batch *batch, const uint16_t *order);

/* Read and write the order of one deck. */
void batch_get(const Batch *batch, int deck, uint16_t *order);
void batch_put(Batch *batch, int deck, const uint16_t *order);

/* Writes one spare deck: its place i takes the card that is now at from[i]. */
void batch_arrange(Batch *batch, int deck, const uint16_t *from);

static inline void batch_flip(Batch *batch)
{
    uint8_t *written = batch->spare;
    batch->spare = batch->decks;
    batch->decks = written;
}

static inline uint8_t *batch_deck(const Batch *batch, int deck)
{
    return batch->decks + (size_t)deck * batch->stride;
}

static inline uint8_t *batch_spare(const Batch *batch, int deck)
{
    return batch->spare + (size_t)deck * batch->stride;
}

static inline uint64_t *batch_bits(const Batch *batch, int deck)
{
    return batch->bits + (ptrdiff_t)deck * batch->words;
}

/* The bytes that a number of cards take. */
ALWAYS_INLINE size_t card_bytes(int cards, bool wide)
{
    return (size_t)cards << wide;
}

ALWAYS_INLINE unsigned card_get(const uint8_t *deck, size_t index, bool wide)
{
    return wide ? ((const uint16_t *)(const void *)deck)[index] : deck[index];
}

ALWAYS_INLINE void card_put(uint8_t *deck, size_t index, unsigned card, bool wide)
{
    if (wide)
        ((uint16_t *)(void *)deck)[index] = (uint16_t)card;
    else
        deck[index] = (uint8_t)card;
}

/* Calls an ALWAYS_INLINE function whose last parameter is `wide`, compiled once for each width. */
#define BY_WIDTH(batch, function, ...) \
    ((batch)->wide ? function(__VA_ARGS__, true) : function(__VA_ARGS__, false))

/* Fills in 0, 1, 2, ... */
void order_reset(uint16_t *order, int cards);

static inline void order_swap(uint16_t *order, int a, int b)
{
    uint16_t card = order[a];
    order[a] = order[b];
    order[b] = card;
}
