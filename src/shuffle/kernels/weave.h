/* The code for interleaving two packets that every processor's kernels share, and the kernel that
 * chooses a mash's interleaving. */
#pragma once

#include "shuffle/kernels/coins.h"

SIMD_INLINE int count_ones(const uint64_t *bits, int cards)
{
    int ones = 0;
    for (; cards > 64; cards -= 64)
        ones += bits_count(*bits++);
    return ones + bits_count(*bits & bits_low(cards));
}

/* Once a packet is empty the rest of the other follows. So whichever packet the bits ask too much
 * of keeps only its first cards, and every other bit goes to the other packet. */
SIMD_INLINE void fit_to_packets(uint64_t *bits, int words, int cards, int top)
{
    uint64_t flip = -(uint64_t)(count_ones(bits, cards) < cards - top);
    int left = cards - top + ((2 * top - cards) & (int)flip); /* a branch here is a coin toss */
    for (int word = 0; word < words; word++) {
        uint64_t kept = bits_keep(bits[word] ^ flip, MIN(left, 64));
        left -= bits_count(kept);
        bits[word] = kept ^ flip;
    }
}

/* Each card's packet is the XOR of all changes of packet up to it: six shifts a word. */
SIMD_INLINE void accumulate_changes(Batch *batch)
{
    U64s *bits = (U64s *)batch->bits;
    for (int i = 0; i < batch->words * (BATCH_DECKS / SIMD_64S); i++) {
        U64s word = bits[i];
#pragma GCC unroll 6
        for (int level = 0; level < 6; level++)
            word ^= word << (UINT64_C(1) << level);
        bits[i] = word;
    }
}

/* Adds to each deck's number the heads of twice `spread` coins, less `spread`. */
SIMD_INLINE void add_bell(RngLanes *lanes, int spread, int numbers[BATCH_DECKS])
{
    int coins = 2 * spread;
    do {
        uint64_t words[BATCH_DECKS];
        const int tossed = MIN(coins, 64);
        random_words(lanes, words, BATCH_DECKS);
#pragma GCC unroll 8
        for (int deck = 0; deck < BATCH_DECKS; deck++)
            numbers[deck] += bits_count(words[deck] & bits_low(tossed)) - tossed / 2;
        coins -= tossed;
    } while (coins > 0);
}

/* The first cards come from the bottom packet if the offset is above 0, and else from the top. */
SIMD_INLINE void set_lead(uint64_t *bits, int words, int offset)
{
    const int lead = offset < 0 ? -offset : offset;
    const uint64_t side = -(uint64_t)(offset > 0);
    for (int word = 0; word < MIN(words, 2); word++)
        bits[word] ^= (bits[word] ^ side) & bits_low(CLAMP(lead - 64 * word, 0, 64));
}

SIMD_INLINE void plan_mash_words(Batch *batch, MashShape shape, int words)
{
    int tops[BATCH_DECKS];
    int offsets[BATCH_DECKS];
    for (int deck = 0; deck < BATCH_DECKS; deck++) {
        tops[deck] = shape.split;
        offsets[deck] = shape.offset;
    }
    add_bell(&batch->lanes, shape.error, tops);
    if (shape.wobble > 0)
        add_bell(&batch->lanes, shape.wobble, offsets);
    uint64_t first_sides = rng_next(&batch->rng);
    accumulate_changes(batch);

    /* Stated, so that the compiler drops the loops over words where there is only one. */
    const int cards = words == 1 ? MIN(batch->cards, 64) : batch->cards;
    for (int deck = 0; deck < BATCH_DECKS; deck++)
        tops[deck] = CLAMP(tops[deck], 1, cards - 1);
    uint64_t *bits = batch->bits;
    for (int deck = 0; deck < BATCH_DECKS; deck++, bits += words) {
        /* Flipping all bits keeps the changes, and makes the first free card a fair coin's. */
        uint64_t flip = -(first_sides >> deck & 1);
        for (int word = 0; word < words; word++) {
            bits[word] ^= flip;
            flip = -(bits[word] >> 63);
        }
        set_lead(bits, words, offsets[deck]);
        fit_to_packets(bits, words, cards, tops[deck]);
    }
}

SIMD void plan_mash(Batch *batch, MashShape shape)
{
    if (batch->words == 1)
        plan_mash_words(batch, shape, 1);
    else
        plan_mash_words(batch, shape, batch->words);
}

/* Weaves one deck. Each build brings its own. */
SIMD_INLINE void weave_deck(uint8_t *out, const uint8_t *top, const uint8_t *bottom,
                            const uint64_t *bits, int cards, bool wide);

/* `span` is the cards, or a few more that the padding has room for. */
SIMD_INLINE void weave_decks(Batch *batch, int cards, int span, bool wide)
{
    const Batch local = *batch; /* stores to cards cannot alias a copy */
    for (int deck = 0; deck < BATCH_DECKS; deck++) {
        const uint64_t *bits = batch_bits(&local, deck);
        const uint8_t *top = batch_deck(&local, deck);
        const uint8_t *bottom = top + card_bytes(cards - count_ones(bits, cards), wide);
        weave_deck(batch_spare(&local, deck), top, bottom, bits, span, wide);
    }
}

/* Each size of small deck gets a copy of its own, with no loops left in it. */
SIMD void weave(Batch *batch)
{
    const int cards = batch->cards;
#pragma GCC unroll 8
    for (int span = 8; span <= 64; span += 8)
        if (cards > span - 8 && cards <= span)
            weave_decks(batch, cards, span, false);
    if (cards > 64)
        BY_WIDTH(batch, weave_decks, batch, cards, cards);
    batch_flip(batch);
}
