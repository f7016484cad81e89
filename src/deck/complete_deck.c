#include "deck/complete_deck.h"

#include <assert.h>
#include <string.h>

/* Far from any stream of a run, whose own decks may be the ones that are audited. */
#define COMPLETION_STREAM UINT64_C(0xf111ed0000000000)

void completer_init(Completer *completer, const uint16_t *name_of, int cards)
{
    *completer = (Completer){.cards = cards};
    rng_seed(&completer->rng, NULL, 1, COMPLETION_STREAM);
    for (int placed = 0; placed < cards; completer->first[++completer->names] = (uint16_t)placed)
        for (int card = 0; card < cards; card++)
            if (name_of[card] == completer->names)
                completer->by_name[placed++] = (uint16_t)card;
}

void complete_deck(Completer *completer, const uint16_t *names, int seen, bool unordered,
                   uint16_t *order)
{
    uint16_t next[MAX_CARDS];
    memcpy(next, completer->first, sizeof *next * (size_t)completer->names);
    for (int place = 0; place < seen; place++) {
        const int at = next[names[place]]++;
        const int left = completer->first[names[place] + 1] - at;
        assert(left > 0);
        uint16_t *drawn =
            &completer->by_name[at + (left > 1 ? rng_below(&completer->rng, left) : 0)];
        order[place] = *drawn;
        *drawn = completer->by_name[at];
        completer->by_name[at] = order[place];
    }
    for (int name = 0, place = seen; place < completer->cards; name++)
        for (int at = next[name]; at < completer->first[name + 1]; at++)
            order[place++] = completer->by_name[at];
    rng_shuffle(&completer->rng, order + seen, completer->cards - seen);
    if (unordered)
        rng_shuffle(&completer->rng, order, seen);
}
