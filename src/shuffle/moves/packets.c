/* Three moves that break the deck into packets and reverse their order. They differ only in
 * where the breaks fall. */
#include "base/limits.h"
#include "shuffle/kernels/kernels.h"
#include "shuffle/move.h"

enum { PACKET = 0, PACKETS = 0, PICKUP = 1 };
enum { REVERSE = PARAM_WORD_AT(0), RANDOM = PARAM_WORD_AT(1) };

/* Lays cards first..end-1 of a deck at `out`, and returns where the next packet goes. It copies
 * more than most packets hold, to spare a branch; the next packet overwrites the excess. */
static inline uint8_t *lay_packet(uint8_t *out, const uint8_t *deck, int first, int end, bool wide)
{
    enum { STEP = 32 };
    const uint8_t *packet = deck + card_bytes(first, wide);
    const size_t size = card_bytes(end - first, wide);
    memcpy(out, packet, STEP);
    for (size_t done = STEP; done < size; done += STEP)
        memcpy(out + done, packet + done, STEP);
    return out + size;
}

/* Breaks each deck above every card whose bit is set. */
static void reverse_at_bits(Batch *batch)
{
    const Batch local = *batch; /* stores to cards cannot alias a copy */
    for (int deck = 0; deck < BATCH_DECKS; deck++) {
        uint64_t *bits = batch_bits(&local, deck);
        uint8_t *out = batch_spare(&local, deck);
        int end = local.cards;
        bits[0] |= 1;
        bits[local.words - 1] &= UINT64_MAX >> (64 * local.words - local.cards);
        for (int word = local.words - 1; word >= 0; word--) {
            for (uint64_t left = bits[word]; left;) {
                const int bit = 63 - __builtin_clzll(left);
                left ^= UINT64_C(1) << bit;
                out = lay_packet(out, batch_deck(&local, deck), 64 * word + bit, end, local.wide);
                end = 64 * word + bit;
            }
        }
    }
    batch_flip(batch);
}

static void overhand_run(const Args *args, Batch *batch)
{
    batch->kernels->toss_biased(batch, (Fraction){1, args->values[PACKET]});
    reverse_at_bits(batch);
}

static bool overhand_is_fixed(const Args *args)
{
    return args->values[PACKET] == 1;
}

static Entropy overhand_entropy(const Args *args)
{
    return entropy_of_coins(args->cards - 1, 1.0 / args->values[PACKET]);
}

const Move move_overhand = {
    .name = N_("overhand"),
    .summary = N_("thumb small packets from one hand to the other"),
    .detail =
        N_("The kitchen-table shuffle. Cards stay beside their neighbours inside each packet, "
           "so it takes hundreds of passes to mix a deck."),
    .params = {[PACKET] = {"packet", N_("cards in a packet, on average"), PARAM_NUMBER, .low = 1,
                           .high = 1000, .usual = 4}},
    .seconds = 2,
    .fixed_with = overhand_is_fixed,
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

static bool hindu_is_fixed(const Args *args)
{
    return args->values[PACKETS] == args->cards;
}

static Entropy hindu_entropy(const Args *args)
{
    return (Entropy){.bits = log2_choose(args->cards - 1, args->values[PACKETS] - 1)};
}

const Move move_hindu = {
    .name = N_("hindu"),
    .summary = N_("pull a few packets off the top, lengthwise"),
    .detail =
        N_("Common in Asia. A few packets of any size end in reverse order, and each stays as "
           "it was inside."),
    .params = {[PACKETS] = {"packets", N_("how many packets"), PARAM_PACKETS, .usual = 5}},
    .seconds = 2,
    .fixed_with = hindu_is_fixed,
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
    uint16_t stack[MAX_CARDS];
    int edge[MAX_CARDS + 1] = {args->cards}; /* packet i, from the bottom, lies above edge i */
    order_reset(stack, packets);
    for (int deck = 0; deck < BATCH_DECKS; deck++) {
        for (int i = 0; i < packets - 1; i++)
            edge[i + 1] = edge[i] - packet_size(&batch->rng, edge[i], packets - i);
        if (args->values[PICKUP] == RANDOM)
            rng_shuffle(&batch->rng, stack, packets);
        uint8_t *out = batch_spare(batch, deck);
        for (int i = 0; i < packets; i++)
            out = lay_packet(out, batch_deck(batch, deck), edge[stack[i] + 1], edge[stack[i]],
                             batch->wide);
    }
    batch_flip(batch);
}

static Entropy box_entropy(const Args *args)
{
    const int breaks = args->values[PACKETS] - 1;
    const double pickup = args->values[PICKUP] == RANDOM ? log2_factorial(breaks + 1) : 0;
    return (Entropy){.bits = log2_choose(args->cards + breaks, breaks) + pickup};
}

const Move move_box = {
    .name = N_("box"),
    .alias = "strip",
    .summary = N_("restack the deck in a few near-equal packets"),
    .detail =
        N_("What a card-room dealer does between riffles. It carries the top and bottom cards, "
           "which riffles move slowly, into the deck."),
    .params = {[PACKETS] = {"packets", N_("how many packets"), PARAM_PACKETS, .usual = 4},
               [PICKUP] = {"pickup",
                           N_("last packet on top, or any order"),
                           PARAM_WORD,
                           {"reverse", "random"},
                           .usual = REVERSE}},
    .seconds = 3,
    .entropy = box_entropy,
    .run = box_run,
};
