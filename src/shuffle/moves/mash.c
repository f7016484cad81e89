/* Sleeved halves pushed together: a weave that changes packet with chance `neatness`. */
#include <math.h>
#include <stdlib.h>

#include "shuffle/kernels/kernels.h"
#include "shuffle/move.h"

enum { NEATNESS, ERROR, OFFSET };

static void run(const Args *args, Batch *batch)
{
    batch->kernels->toss_biased(batch, (Fraction){args->values[NEATNESS], 100});
    batch->kernels->plan_mash(batch, args->values[ERROR], args->values[OFFSET]);
    batch->kernels->weave(batch);
}

static Entropy entropy(const Args *args)
{
    int free_cards = MAX(0, args->cards - abs(args->values[OFFSET]) - 2);
    Entropy spent = entropy_of_coins(free_cards, args->values[NEATNESS] / 100.0);
    spent.bits += log2(2 * args->values[ERROR] + 1) + 1;
    return spent;
}

const Move move_mash = {
    .name = "mash",
    .summary = "push two sleeved halves into each other",
    .detail = "How most players shuffle sleeved cards. It weaves more neatly than a riffle. The "
              "defaults are estimates; set them to match your hands.",
    .params =
        {
            [NEATNESS] = {"neatness", "how often the next card comes from the other half",
                          PARAM_CHANCE, .usual = 70},
            [ERROR] = {"error", "most cards by which the split misses the middle", PARAM_NUMBER,
                       .low = 0, .high = 32, .usual = 4},
            [OFFSET] = {"offset", "cards of the bottom half that end on top; below 0, of the top",
                        PARAM_NUMBER, .low = -32, .high = 32, .usual = 2},
        },
    .names_first_param = true,
    .seconds = 2.5,
    .entropy = entropy,
    .run = run,
};
