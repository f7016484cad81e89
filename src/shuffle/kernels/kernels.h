/* The inner loops of the moves, built once for each level of processor. Every build gives
 * identical results. */
#pragma once

#include "base/cpu.h"
#include "base/text/number.h"
#include "shuffle/batch.h"

enum { FAIR_KERNEL_CARDS = 128 };

typedef struct {
    int split, error;   /* the top packet's size, and the spread of the bell around it */
    int offset, wobble; /* likewise */
} MashShape;

struct ShuffleKernels {
    /* Fills batch->bits with fair coins. */
    void (*toss)(Batch *batch);
    /* Fills batch->bits with coins that are 1 with exactly this chance. */
    void (*toss_biased)(Batch *batch, Fraction chance);
    /* Turns batch->bits, 1 for each change of packet, into the weave of a mash. */
    void (*plan_mash)(Batch *batch, MashShape shape);
    /* Weaves each deck as batch->bits says: a 0 takes the next card of the top packet and a 1
     * that of the bottom packet. The top packet has as many cards as there are zeros. */
    void (*weave)(Batch *batch);
    /* Moves the top tops[deck] cards of each deck to its bottom. */
    void (*cut)(Batch *batch, const uint16_t *tops);
    /* Gives every deck the same rearrangement: place i takes the card at from[i]. */
    void (*arrange)(Batch *batch, const uint16_t *from);
    /* Replaces each deck, of up to FAIR_KERNEL_CARDS, by a uniform order. */
    void (*deal_fair)(Batch *batch);
};

const ShuffleKernels *shuffle_kernels(CpuLevel level);

/* The `arrange` of every build that has no faster one. */
static inline void arrange_card_by_card(Batch *batch, const uint16_t *from)
{
    for (int deck = 0; deck < BATCH_DECKS; deck++)
        batch_arrange(batch, deck, from);
    batch_flip(batch);
}

extern const ShuffleKernels shuffle_kernels_avx2, shuffle_kernels_avx512;
