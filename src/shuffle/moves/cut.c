/* The top cards go to the bottom. */
#include <math.h>

#include "shuffle/kernels/kernels.h"
#include "shuffle/move.h"

enum { AT };
enum { ANY = PARAM_WORD_AT(0), MIDDLE = PARAM_WORD_AT(1) };

static void run(const Args *args, Batch *batch)
{
    const int at = args->values[AT];
    uint16_t tops[BATCH_DECKS];
    if (at == ANY) {
        Rng rng = batch->rng; /* stays in registers */
        for (int deck = 0; deck < BATCH_DECKS; deck++)
            tops[deck] = (uint16_t)rng_below(&rng, args->cards);
        batch->rng = rng;
    } else {
        for (int deck = 0; deck < BATCH_DECKS; deck++)
            tops[deck] = (uint16_t)(at == MIDDLE ? rng_heads(&batch->rng, args->cards) : at);
    }
    batch->kernels->cut(batch, tops);
}

static bool is_fixed(const Args *args)
{
    return args->values[AT] > 0;
}

static Entropy entropy(const Args *args)
{
    return (Entropy){.bits = log2(args->cards)};
}

static Role role(const Args *args)
{
    return args->values[AT] == ANY ? ROLE_UNIFORM_CUT : ROLE_CUT;
}

const Move move_cut = {
    .name = N_("cut"),
    .summary = N_("move the top of the deck to the bottom"),
    .detail = N_("A cut hides which card is on top but keeps the order of all the rest. One cut "
                 "makes the heatmap flat without mixing anything."),
    .params =
        {[AT] = {"at", N_("where the deck is cut"), PARAM_AMOUNT, {"any", "middle"}, .usual = ANY}},
    .seconds = 1.5,
    .fixed_with = is_fixed,
    .entropy = entropy,
    .role_with = role,
    .run = run,
};
