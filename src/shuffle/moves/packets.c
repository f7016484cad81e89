/* Three moves that break the deck into packets and reverse their order. They differ only in
 * where the breaks fall. */
#include "base/bounds.h"
#include "shuffle/kernels/kernels.h"
#include "shuffle/move.h"

enum { PACKET = 0, PACKETS = 0 };

/* Breaks each deck above every card whose bit is set. */
static void reverse_at_bits(Batch *batch)
{
    const int cards = batch->cards;
    for (int deck = 0; deck < BATCH_DECKS; deck++) {
        uint64_t *bits = batch_bits(batch, deck);
        uint16_t starts[MAX_CARDS + 1];
        int packets = 0;
        bits[0] |= 1;
        bits[batch->words - 1] &= UINT64_MAX >> (64 * batch->words - cards);
        for (int word = 0; word < batch->words; word++)
            for (uint64_t left = bits[word]; left; left &= left - 1)
                starts[packets++] = (uint16_t)(64 * word + __builtin_ctzll(left));
        starts[packets] = (uint16_t)cards;
        batch_reverse_packets(batch, deck, starts, packets);
    }
    batch_flip(batch);
}

static void overhand_run(const Args *args, Batch *batch)
{
    batch->kernels->toss_biased(batch, (Fraction){1, args->values[PACKET]});
    reverse_at_bits(batch);
}

static Entropy overhand_entropy(const Args *args)
{
    return entropy_of_coins(args->cards - 1, 1.0 / args->values[PACKET]);
}

const Move move_overhand = {
    .name = "overhand",
    .summary = "thumb small packets from one hand to the other",
    .detail = "The kitchen-table shuffle. Cards stay beside their neighbours inside each packet, "
              "so it takes hundreds of passes to mix a deck.",
    .params = {[PACKET] = {"packet", "cards in a packet, on average", PARAM_NUMBER, .low = 1,
                           .high = 1000, .preset = 4}},
    .seconds = 2,
    .entropy = overhand_entropy,
    .run = overhand_run,
};

/* Floyd's sampling picks distinct gaps with one draw each. */
static void hindu_run(const Args *args, Batch *batch)
{
    memset(batch->bits, 0, sizeof *batch->bits * BATCH_DECKS * (size_t)batch->words);
    for (int deck = 0; deck < BATCH_DECKS; deck++) {
        uint64_t *bits = batch_bits(batch, deck);
        for (int last = args->cards - args->values[PACKETS] + 1; last < args->cards; last++) {
            int gap = 1 + rng_below(&batch->rng, last);
            if (bits[gap / 64] >> gap % 64 & 1)
                gap = last;
            bits[gap / 64] |= UINT64_C(1) << gap % 64;
        }
    }
    reverse_at_bits(batch);
}

static Entropy hindu_entropy(const Args *args)
{
    return (Entropy){.bits = log2_choose(args->cards - 1, args->values[PACKETS] - 1)};
}

const Move move_hindu = {
    .name = "hindu",
    .summary = "pull a few packets off the top, lengthwise",
    .detail = "Common in Asia. A few packets of any size end in reverse order, and each stays as "
              "it was inside.",
    .params = {[PACKETS] = {"packets", "how many packets", PARAM_PACKETS, .preset = 5}},
    .seconds = 2,
    .entropy = hindu_entropy,
    .run = hindu_run,
};

/* The cards of a packet that is one of `packets` alike: Binomial(cards, 1/packets). As in
 * toss_biased, the coins that first show heads in round k take binary digit k of the chance. */
static int packet_size(Rng *rng, int cards, int packets)
{
    int size = 0;
    for (int remainder = 1; cards > 0 && remainder > 0;) {
        int heads = rng_heads(rng, cards);
        cards -= heads;
        remainder *= 2;
        if (remainder >= packets) {
            remainder -= packets;
            size += heads;
        }
    }
    return size;
}

static void box_run(const Args *args, Batch *batch)
{
    const int packets = args->values[PACKETS];
    for (int deck = 0; deck < BATCH_DECKS; deck++) {
        uint16_t starts[MAX_CARDS + 1];
        int start = 0;
        for (int packet = 0; packet < packets; packet++) {
            starts[packet] = (uint16_t)start;
            if (packet < packets - 1)
                start += packet_size(&batch->rng, args->cards - start, packets - packet);
        }
        starts[packets] = (uint16_t)args->cards;
        batch_reverse_packets(batch, deck, starts, packets);
    }
    batch_flip(batch);
}

static Entropy box_entropy(const Args *args)
{
    int breaks = args->values[PACKETS] - 1;
    return (Entropy){.bits = log2_choose(args->cards + breaks, breaks)};
}

const Move move_box = {
    .name = "box",
    .alias = "strip",
    .summary = "restack the deck in a few near-equal packets",
    .detail = "What a card-room dealer does between riffles. It carries the top and bottom cards, "
              "which riffles move slowly, into the deck.",
    .params = {[PACKETS] = {"packets", "how many packets", PARAM_PACKETS, .preset = 4}},
    .seconds = 3,
    .entropy = box_entropy,
    .run = box_run,
};
