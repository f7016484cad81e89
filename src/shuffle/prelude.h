/* The prelude: fair shuffles of the cards that a player cannot tell apart, or never knew. It comes
 * before the moves and takes no time. It adds only randomness that the player cannot see, so the
 * distance of the deck from fair is then the one that matters to them. */
#pragma once

#include "deck/situation.h"
#include "shuffle/move.h"

/* One shuffle of the prelude. Each set of places is shuffled fairly among itself. */
struct PreludeStep {
    int sets;
    uint16_t places[MAX_CARDS];    /* set by set */
    uint16_t first[MAX_CARDS + 1]; /* of each set, in `places` */
    double bits;                   /* of randomness that it adds */
};

typedef struct {
    int length;           /* 0 if the situation is the default */
    PreludeStep steps[2]; /* of the cards that are alike, and then of the unknown ones */
    int followed;         /* cards whose places decide all that matters */
} Prelude;

/* For a deck that lies in `order`, which gives the card at each place. */
void prelude_init(Prelude *prelude, const Situation *situation, const uint16_t *order, int cards);

/* Does the step in its Args. It is not in the table of moves. */
extern const Move move_prelude;
