/* The perfect weave. */
#include "shuffle/move.h"

enum { WAY, SPLIT };
enum { OUT = PARAM_WORD_AT(0), HALF = PARAM_WORD_AT(0) };

static void arrange(const Args *args, Rng *rng, uint16_t *order)
{
    (void)rng;
    const int cards = args->cards;
    const bool out = args->values[WAY] == OUT;
    const int split = args->values[SPLIT] == HALF ? (cards + out) / 2 : args->values[SPLIT];
    int top = 0;
    int bottom = split;
    for (int place = 0; place < cards; place++) {
        bool top_turn = (place % 2 == 0) == out;
        bool from_top = bottom == cards || (top_turn && top < split);
        order[place] = (uint16_t)(from_top ? top++ : bottom++);
    }
}

const Move move_faro = {
    .name = N_("faro"),
    .summary = N_("the magician's perfect weave, with no chance in it"),
    .detail =
        N_("Cards alternate one by one, the same way every time. If \"faro\" is your word for "
           "any weave by hand, as it is in Japan, choose riffle or mash."),
    .note = N_("faro is the magician's perfect weave. For a weave by hand, use riffle or mash."),
    .params =
        {
            [WAY] = {"way",
                     N_("out keeps the top card on top; in moves it to second"),
                     PARAM_WORD,
                     {"out", "in"},
                     .usual = OUT},
            [SPLIT] =
                {"split", N_("size of the top packet"), PARAM_AMOUNT, {"half"}, .usual = HALF},
        },
    .weaves = true,
    .fixed = true,
    .seconds = 6,
    .arrange = arrange,
};
