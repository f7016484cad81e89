#include "shuffle/prelude.h"

#include <math.h>

/* Adds a step that shuffles together the places whose cards share a label, if any do. */
static void add_step(Prelude *prelude, const uint16_t *labels, const uint16_t *order, int cards,
                     double bits)
{
    PreludeStep *step = &prelude->steps[prelude->length];
    *step = (PreludeStep){.bits = bits};
    for (int label = 0, listed = 0; listed < cards; label++) {
        for (int place = 0; place < cards; place++)
            if (labels[order[place]] == label)
                step->places[listed++] = (uint16_t)place;
        if (listed > step->first[step->sets])
            step->first[++step->sets] = (uint16_t)listed;
    }
    prelude->length += step->sets < cards;
}

/* The second step undoes the first, but for the cards that the first brings to the known places. So
 * only the choice of those counts towards the first step's bits. */
void prelude_init(Prelude *prelude, const Situation *situation, const uint16_t *order, int cards)
{
    const int known = situation->known_end - situation->known_first;
    int of_kind[MAX_CARDS] = {0};
    int commonest = 0;
    for (int card = 0; card < cards; card++) {
        const int count = ++of_kind[situation->kind[card]];
        commonest = MAX(commonest, count);
    }
    uint16_t labels[MAX_CARDS] = {0};
    double bits = 0;
    for (int card = situation->known_first; card < situation->known_end; card++) {
        labels[card] = (uint16_t)(card + 1);
        bits += log2(of_kind[situation->kind[card]]--);
    }
    prelude->length = 0;
    prelude->followed = MIN(known, cards - commonest);
    add_step(prelude, situation->kind, order, cards, bits);
    add_step(prelude, labels, order, cards, log2_factorial(cards - known));
}

static void arrange(const Args *args, Rng *rng, uint16_t *order)
{
    const PreludeStep *step = args->prelude;
    uint16_t from[MAX_CARDS];
    memcpy(from, step->places, sizeof *from * (size_t)args->cards);
    for (int set = 0; set < step->sets; set++)
        rng_shuffle(rng, from + step->first[set], step->first[set + 1] - step->first[set]);
    for (int i = 0; i < args->cards; i++)
        order[step->places[i]] = from[i];
}

static Entropy entropy(const Args *args)
{
    return (Entropy){.bits = args->prelude->bits};
}

static Role role(const Args *args)
{
    return args->prelude->sets == 1 ? ROLE_PERFECT : ROLE_OTHER;
}

const Move move_prelude = {
    .name = "prelude", .entropy = entropy, .role_with = role, .arrange = arrange};
