#include "deck/complete_deck.h"

#include <assert.h>
#include <string.h>

#include "base/macros.h"

/* Far from any stream of a run, whose own decks may be the ones that are audited. */
#define FILLING_STREAM UINT64_C(0xf111ed0000000000)

void filler_init(Filler *filler, const uint16_t *name_of, int cards)
{
    *filler = (Filler){.cards = cards};
    rng_seed(&filler->rng, NULL, 1, FILLING_STREAM);
    for (int placed = 0; placed < cards; filler->first[++filler->names] = (uint16_t)placed)
        for (int card = 0; card < cards; card++)
            if (name_of[card] == filler->names)
                filler->by_name[placed++] = (uint16_t)card;
}

void filler_fill(Filler *filler, const uint16_t *names, int seen, bool unordered, uint16_t *order)
{
    uint16_t next[MAX_CARDS];
    memcpy(next, filler->first, sizeof *next * (size_t)filler->names);
    for (int place = 0; place < seen; place++) {
        const int at = next[names[place]]++;
        const int left = filler->first[names[place] + 1] - at;
        assert(left > 0);
        uint16_t *drawn = &filler->by_name[at + (left > 1 ? rng_below(&filler->rng, left) : 0)];
        order[place] = *drawn;
        *drawn = filler->by_name[at];
        filler->by_name[at] = order[place];
    }
    for (int name = 0, place = seen; place < filler->cards; name++)
        for (int at = next[name]; at < filler->first[name + 1]; at++)
            order[place++] = filler->by_name[at];
    rng_shuffle(&filler->rng, order + seen, filler->cards - seen);
    if (unordered)
        rng_shuffle(&filler->rng, order, seen);
}
