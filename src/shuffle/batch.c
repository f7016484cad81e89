#include "shuffle/batch.h"

#include <assert.h>
#include <stdlib.h>

#include "base/limits.h"
#include "base/memory.h"

/* Lays decks of this size over the pair of buffers that begins `skipped` bytes into the memory. */
static Batch laid_out(Batch batch, int cards, size_t skipped)
{
    batch.cards = cards;
    batch.wide = cards > 256;
    batch.words = DIVIDE_UP(cards, 64);
    batch.stride = DIVIDE_UP(card_bytes(cards, batch.wide), BATCH_BLOCK) * BATCH_BLOCK;
    batch.decks = batch.memory + skipped;
    batch.spare = batch.decks + (BATCH_DECKS + 2) * batch.stride;
    return batch;
}

Batch batch_of(int cards, const ShuffleKernels *kernels)
{
    assert(cards >= MIN_CARDS && cards <= MAX_CARDS);
    const size_t padded = (size_t)DIVIDE_UP(cards, 64) * 64;
    return laid_out(
        (Batch){.kernels = kernels,
                .memory = memory_aligned(4 * (BATCH_DECKS + 2) * (padded << (cards > 256))),
                .bits = memory_aligned(BATCH_DECKS * padded / 8)},
        cards, 0);
}

void batch_release(Batch *batch)
{
    free(batch->memory);
    free(batch->bits);
}

Batch batch_packet(const Batch *batch, int cards)
{
    uint16_t unmoved[MAX_CARDS];
    Batch packet = laid_out(*batch, cards, 2 * (BATCH_DECKS + 2) * batch->stride);
    order_reset(unmoved, cards);
    batch_fill(&packet, unmoved);
    return packet;
}

ALWAYS_INLINE void follow(Batch batch, Batch packet, int first, bool wide_packet, bool wide)
{
    for (int deck = 0; deck < BATCH_DECKS; deck++) {
        uint8_t *cards = batch_deck(&batch, deck) + card_bytes(first, wide);
        uint8_t *before = batch_spare(&batch, 0);
        const uint8_t *from = batch_deck(&packet, deck);
        memcpy(before, cards, card_bytes(packet.cards, wide));
#pragma GCC unroll 8
        for (size_t i = 0; i < (size_t)packet.cards; i++)
            card_put(cards, i, card_get(before, card_get(from, i, wide_packet), wide), wide);
    }
}

void batch_follow(Batch *batch, const Batch *packet, int first)
{
    assert(first + packet->cards <= batch->cards);
    if (packet->wide)
        follow(*batch, *packet, first, true, true);
    else
        BY_WIDTH(batch, follow, *batch, *packet, first, false);
    batch->rng = packet->rng;
    batch->lanes = packet->lanes;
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

/* Sixteen cards at a time, in a form that the compiler makes vectors of. */
enum { AT_ONCE = 16 };

void batch_get(const Batch *batch, int deck, uint16_t *restrict order)
{
    const uint8_t *restrict cards = batch_deck(batch, deck);
    const size_t count = (size_t)batch->cards;
    if (batch->wide || count < AT_ONCE) {
        for (size_t i = 0; i < count; i++)
            order[i] = (uint16_t)card_get(cards, i, batch->wide);
        return;
    }
    for (size_t done = 0; done < count; done += AT_ONCE) {
        const size_t first = MIN(done, count - AT_ONCE);
        for (size_t i = 0; i < AT_ONCE; i++)
            order[first + i] = cards[first + i];
    }
}

ALWAYS_INLINE void put(uint8_t *restrict deck, const uint16_t *restrict order, size_t cards,
                       bool wide)
{
    size_t done = 0;
    for (; done + AT_ONCE <= cards; done += AT_ONCE)
        for (size_t i = 0; i < AT_ONCE; i++)
            card_put(deck, done + i, order[done + i], wide);
    for (; done < cards; done++)
        card_put(deck, done, order[done], wide);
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
