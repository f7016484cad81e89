/* Sleeved halves pushed together: a weave that changes packet with chance `neatness`. */
#include "shuffle/mash.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "shuffle/kernels/kernels.h"

enum { HALF = PARAM_WORD_AT(0) };

double bell_chance(int d, int spread)
{
    return abs(d) > spread ? 0 : exp2(log2_choose(2 * spread, spread + d) - 2 * spread);
}

static MashShape shape_of(const Args *args)
{
    const int *values = args->values;
    return (MashShape){values[MASH_SPLIT] == HALF ? args->cards / 2 : values[MASH_SPLIT],
                       values[MASH_ERROR], values[MASH_OFFSET], values[MASH_WOBBLE]};
}

void mash_typical(int cards, Value values[MAX_PARAMS])
{
    memset(values, 0, MAX_PARAMS * sizeof *values);
    values[MASH_NEATNESS].number = TYPICAL_NEATNESS;
    values[MASH_ERROR].number = MIN((TYPICAL_ERROR * cards + 50) / 100, MASH_MOST_ERROR);
    values[MASH_OFFSET].number = MIN((TYPICAL_OFFSET * cards + 50) / 100, MASH_MOST_OFFSET);
    values[MASH_SPLIT] = (Value){TYPICAL_SPLIT / 2, 100 / 2}; /* a share, in lowest terms */
    values[MASH_WOBBLE].number = MIN((TYPICAL_WOBBLE * cards + 50) / 100, MASH_MOST_WOBBLE);
}

/* Writes the top packet over the first card of the weave, and the bottom packet over the last. */
static void hold_ends(const Args *args, Batch *batch)
{
    const int top = args->values[MASH_TOP];
    const int bottom = args->values[MASH_BOTTOM];
    const int last = args->cards - 1;
    for (int deck = 0; top > 0 && deck < BATCH_DECKS; deck++)
        batch_bits(batch, deck)[0] &= UINT64_MAX << (rng_below(&batch->rng, 100) < top);
    for (int deck = 0; bottom > 0 && deck < BATCH_DECKS; deck++)
        batch_bits(batch, deck)[last / 64] |= (uint64_t)(rng_below(&batch->rng, 100) < bottom)
                                              << last % 64;
}

static void run(const Args *args, Batch *batch)
{
    batch->kernels->toss_biased(batch, (Fraction){args->values[MASH_NEATNESS], 100});
    batch->kernels->plan_mash(batch, shape_of(args));
    hold_ends(args, batch);
    batch->kernels->weave(batch);
}

/* What is to be expected of the rest of a weave. */
typedef struct {
    double bits, square; /* the mean of -log2 of its chance, and of the square of that */
    double bottom_stays; /* the chance that the top packet runs out first */
} WeaveOutlook;

/* Adds a way to go on that has this chance, and takes so many bits before the rest. */
static void add_way(WeaveOutlook *sum, double chance, double bits, WeaveOutlook rest)
{
    if (chance > 0) {
        sum->bits += chance * (bits + rest.bits);
        sum->square += chance * (bits * bits + 2 * bits * rest.bits + rest.square);
        sum->bottom_stays += chance * rest.bottom_stays;
    }
}

/* A coin is tossed after each card while both packets last. Cell [top][bottom][side] is for the
 * packets' remaining sizes, and the one that gives the next card. */
static void walk_coins(WeaveOutlook (*cells)[2], int tops, int bottoms, double neatness)
{
    const double bits[] = {-log2(1 - neatness), -log2(neatness)};
    for (int top = 1; top < tops; top++) {
        for (int bottom = 1; bottom < bottoms; bottom++) {
            for (int side = 0; side < 2; side++) {
                WeaveOutlook *cell = &cells[top * bottoms + bottom][side];
                const WeaveOutlook *next = cells[(top - !side) * bottoms + bottom - side];
                if ((side ? bottom : top) == 1) {
                    cell->bottom_stays = !side;
                    continue;
                }
                add_way(cell, 1 - neatness, bits[0], next[side]);
                add_way(cell, neatness, bits[1], next[!side]);
            }
        }
    }
}

/* The outlook of a whole weave, over every split, offset and first coin. */
static WeaveOutlook outlook_of(const Args *args)
{
    const MashShape shape = shape_of(args);
    const int tops = MIN(shape.split + shape.error, args->cards) + 1;
    const int bottoms = MIN(args->cards - shape.split + shape.error, args->cards) + 1;
    WeaveOutlook(*cells)[2] = memory_new((size_t)tops * (size_t)bottoms, sizeof *cells);
    walk_coins(cells, tops, bottoms, args->values[MASH_NEATNESS] / 100.0);

    WeaveOutlook all = {0};
    for (int miss = -shape.error; miss <= shape.error; miss++) {
        const int split = CLAMP(shape.split + miss, 1, args->cards - 1);
        const double split_chance = bell_chance(miss, shape.error);
        for (int wobble = -shape.wobble; wobble <= shape.wobble; wobble++) {
            const double chance = split_chance * bell_chance(wobble, shape.wobble);
            const int top = split + MIN(shape.offset + wobble, 0);
            const int bottom = args->cards - split - MAX(shape.offset + wobble, 0);
            const bool weaves = top > 0 && bottom > 0;
            for (int side = 0; side < 2; side++)
                add_way(&all, chance / 2, weaves - log2(chance),
                        weaves ? cells[top * bottoms + bottom][side]
                               : (WeaveOutlook){.bottom_stays = top <= 0});
        }
    }
    free(cells);
    return all;
}

double mash_stay_chance(const Args *args, int end)
{
    if (end == MASH_BOTTOM)
        return outlook_of(args).bottom_stays;
    const MashShape shape = shape_of(args);
    double chance = bell_chance(-shape.offset, shape.wobble) / 2;
    for (int wobble = -shape.wobble; shape.offset + wobble < 0; wobble++)
        chance += bell_chance(wobble, shape.wobble);
    return chance;
}

static Entropy count_bits(const Args *args)
{
    const WeaveOutlook weave = outlook_of(args);
    const Entropy top = entropy_of_coins(1, args->values[MASH_TOP] / 100.0);
    const Entropy bottom = entropy_of_coins(1, args->values[MASH_BOTTOM] / 100.0);
    return (Entropy){weave.bits + top.bits + bottom.bits,
                     fmax(weave.square - weave.bits * weave.bits, 0) + top.variance +
                         bottom.variance};
}

/* A sequence asks about the same few mashes over and over. */
static Entropy entropy(const Args *args)
{
    enum { KEPT = 32 };
    static _Thread_local struct {
        Args args;
        Entropy entropy;
    } kept[KEPT];
    static _Thread_local int oldest;
    for (int i = 0; i < KEPT; i++)
        if (kept[i].args.cards == args->cards &&
            memcmp(kept[i].args.values, args->values, sizeof args->values) == 0)
            return kept[i].entropy;
    oldest = (oldest + 1) % KEPT;
    kept[oldest].args = *args;
    return kept[oldest].entropy = count_bits(args);
}

/* Without error or wobble, an offset as large as its packet leaves nothing to weave. */
static bool is_fixed(const Args *args)
{
    const MashShape shape = shape_of(args);
    return shape.error == 0 && shape.wobble == 0 && args->values[MASH_TOP] == 0 &&
           args->values[MASH_BOTTOM] == 0 &&
           (-shape.offset >= shape.split || shape.offset >= args->cards - shape.split);
}

const Move move_mash = {
    .name = N_("mash"),
    .summary = N_("push two sleeved halves into each other"),
    .detail = N_("How most players shuffle sleeved cards. A plain mash is your own once you have "
                 "recorded three with h, and a typical one until then."),
    .params =
        {
            [MASH_NEATNESS] = {"neatness", N_("how often the next card comes from the other half"),
                               PARAM_CHANCE, .usual = 70},
            [MASH_ERROR] = {"error", N_("most cards by which the split misses its aim"),
                            PARAM_NUMBER, .low = 0, .high = MASH_MOST_ERROR, .usual = 4},
            [MASH_OFFSET] = {"offset",
                             N_("cards of the bottom half that end on top; below 0, of the top"),
                             PARAM_NUMBER, .low = -MASH_MOST_OFFSET, .high = MASH_MOST_OFFSET,
                             .usual = 2},
            [MASH_SPLIT] = {"split",
                            N_("size of the top packet that you aim for"),
                            PARAM_AMOUNT,
                            {"half"},
                            .usual = HALF},
            [MASH_WOBBLE] = {"wobble", N_("most cards by which the offset varies"), PARAM_NUMBER,
                             .low = 0, .high = MASH_MOST_WOBBLE, .usual = 0},
            [MASH_TOP] = {"top", N_("chance that the top card is held in place"), PARAM_CHANCE,
                          .usual = 0},
            [MASH_BOTTOM] = {"bottom", N_("chance that the bottom card is held in place"),
                             PARAM_CHANCE, .usual = 0},
        },
    .names_first_param = true,
    .weaves = true,
    .seconds = 2.5,
    .fixed_with = is_fixed,
    .entropy = entropy,
    .run = run,
};

const Move move_typical_mash = {
    .name = "typical-mash",
    .summary = N_("the mash of typical hands"),
    .detail =
        N_("An uneven split and a loose start, as real players have. A plain mash is this until "
           "you have recorded your own."),
    .weaves = true,
};

const Move move_my_mash = {
    .name = "my-mash",
    .summary = N_("the mash that fits your own recordings"),
    .detail =
        N_("It is written out as a mash with your figures, and brings your own time. Press h to "
           "record more."),
    .weaves = true,
};
