#include "shuffle/batch.h"

#include <stdlib.h>

#include "shuffle/kernels/kernels.h"

bool batch_init(Batch *batch, int cards, CpuLevel level, Error *error)
{
    *batch = (Batch){.cards = cards,
                     .wide = cards > 256,
                     .words = DIVIDE_UP(cards, 64),
                     .kernels = shuffle_kernels(level)};
    batch->stride = DIVIDE_UP(card_bytes(cards, batch->wide), BATCH_BLOCK) * BATCH_BLOCK;
    size_t size = (BATCH_DECKS + 2) * batch->stride;
    batch->decks = aligned_alloc(BATCH_BLOCK, size);
    batch->spare = aligned_alloc(BATCH_BLOCK, size);
    batch->bits = aligned_alloc(BATCH_BLOCK, sizeof(uint64_t) * BATCH_DECKS * (size_t)batch->words);
    if (!batch->decks || !batch->spare || !batch->bits) {
        batch_release(batch);
        return FAIL_MEMORY(error);
    }
    memset(batch->decks, 0, size);
    memset(batch->spare, 0, size);
    return true;
}

void batch_release(Batch *batch)
{
    free(batch->decks);
    free(batch->spare);
    free(batch->bits);
    *batch = (Batch){0};
}

void batch_fill(Batch *batch, const uint16_t *order)
{
    batch_put(batch, 0, order);
    uint8_t *decks = batch->decks;
    const size_t stride = batch->stride;
    for (size_t at = 0; at < stride; at += BATCH_BLOCK) {
        uint8_t block[BATCH_BLOCK];
        memcpy(block, decks + at, sizeof block);
        for (size_t deck = 1; deck < BATCH_DECKS; deck++)
            memcpy(decks + deck * stride + at, block, sizeof block);
    }
}

void batch_get(const Batch *batch, int deck, uint16_t *order)
{
    for (int i = 0; i < batch->cards; i++)
        order[i] = (uint16_t)card_get(batch_deck(batch, deck), (size_t)i, batch->wide);
}

ALWAYS_INLINE void put(uint8_t *deck, const uint16_t *order, size_t cards, bool wide)
{
    for (size_t i = 0; i < cards; i++)
        card_put(deck, i, order[i], wide);
}

void batch_put(Batch *batch, int deck, const uint16_t *order)
{
    BY_WIDTH(batch, put, batch_deck(batch, deck), order, (size_t)batch->cards);
}

ALWAYS_INLINE void gather(uint8_t *out, const uint8_t *in, const uint16_t *from, size_t cards,
                          bool wide)
{
#pragma GCC unroll 4
    for (size_t i = 0; i < cards; i++)
        card_put(out, i, card_get(in, from[i], wide), wide);
}

void batch_arrange(Batch *batch, int deck, const uint16_t *from)
{
    BY_WIDTH(batch, gather, batch_spare(batch, deck), batch_deck(batch, deck), from,
             (size_t)batch->cards);
}

void order_reset(uint16_t *order, int cards)
{
    for (int i = 0; i < cards; i++)
        order[i] = (uint16_t)i;
}
