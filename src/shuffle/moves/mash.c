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

static void run(const Args *args, Batch *batch)
{
    batch->kernels->toss_biased(batch, (Fraction){args->values[MASH_NEATNESS], 100});
    batch->kernels->plan_mash(batch, shape_of(args));
    batch->kernels->weave(batch);
}

/* The first two moments of a surprise, in bits. */
typedef struct {
    double mean, square;
} Surprise;

/* Adds a way to go on that has this chance, and then holds so much more surprise. */
static void add_way(Surprise *sum, double chance, double bits, Surprise rest)
{
    if (chance > 0) {
        sum->mean += chance * (bits + rest.mean);
        sum->square += chance * (bits * bits + 2 * bits * rest.mean + rest.square);
    }
}

/* A coin is tossed after each card while both packets last. Cell [top][bottom][side] is for the
 * packets' remaining sizes, and the one that gives the next card. */
static void count_coins(Surprise (*cells)[2], int tops, int bottoms, double neatness)
{
    const double bits[] = {-log2(1 - neatness), -log2(neatness)};
    for (int top = 1; top < tops; top++) {
        for (int bottom = 1; bottom < bottoms; bottom++) {
            for (int side = 0; side < 2; side++) {
                const Surprise *next = cells[(top - !side) * bottoms + bottom - side];
                if ((side ? bottom : top) == 1)
                    continue;
                add_way(&cells[top * bottoms + bottom][side], 1 - neatness, bits[0], next[side]);
                add_way(&cells[top * bottoms + bottom][side], neatness, bits[1], next[!side]);
            }
        }
    }
}

static Entropy count_bits(const Args *args)
{
    const MashShape shape = shape_of(args);
    const int tops = MIN(shape.split + shape.error, args->cards) + 1;
    const int bottoms = MIN(args->cards - shape.split + shape.error, args->cards) + 1;
    Surprise(*cells)[2] = memory_new((size_t)tops * (size_t)bottoms, sizeof *cells);
    count_coins(cells, tops, bottoms, args->values[MASH_NEATNESS] / 100.0);

    Surprise all = {0};
    for (int miss = -shape.error; miss <= shape.error; miss++) {
        const int split = CLAMP(shape.split + miss, 1, args->cards - 1);
        for (int wobble = -shape.wobble; wobble <= shape.wobble; wobble++) {
            const double chance =
                bell_chance(miss, shape.error) * bell_chance(wobble, shape.wobble);
            const int top = split + MIN(shape.offset + wobble, 0);
            const int bottom = args->cards - split - MAX(shape.offset + wobble, 0);
            const bool weaves = top > 0 && bottom > 0;
            for (int side = 0; side < 2; side++)
                add_way(&all, chance / 2, weaves - log2(chance),
                        weaves ? cells[top * bottoms + bottom][side] : (Surprise){0});
        }
    }
    free(cells);
    return (Entropy){all.mean, fmax(all.square - all.mean * all.mean, 0)};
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
    return shape.error == 0 && shape.wobble == 0 &&
           (-shape.offset >= shape.split || shape.offset >= args->cards - shape.split);
}

const Move move_mash = {
    .name = "mash",
    .summary = N_("push two sleeved halves into each other"),
    .detail = N_("How most players shuffle sleeved cards. The defaults are for very neat hands; "
                 "record a few of your own mashes with h to get my-mash."),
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
        },
    .names_first_param = true,
    .weaves = true,
    .seconds = 2.5,
    .fixed_with = is_fixed,
    .entropy = entropy,
    .run = run,
};

const Move move_my_mash = {
    .name = "my-mash",
    .summary = N_("the mash that fits your own recordings"),
    .detail =
        N_("It is written out as a mash with your figures, and brings your own time. Press h to "
           "record more."),
    .weaves = true,
};
