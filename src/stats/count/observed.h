/* How much of each deck a log showed. deck/complete_deck.h fills in the rest at random, which keeps
 * the tests valid; that part is never reported. {0} means a whole deck of distinct cards. */
#pragma once

#include <stdbool.h>

typedef struct {
    int unseen;         /* places at the bottom */
    bool unordered;     /* the order of the cards that were seen is lost */
    bool by_name;       /* copies of a name could not be told apart */
    bool relative;      /* the cards are numbered by where they lay in the deck before */
    bool untraced;      /* and most of them are copies, which could not be followed from there */
    bool may_be_sorted; /* as a counted log is, so that its first decks are no fair sample */
    /* What a log calls each card, or NULL. A card never seen has NULL. They belong to an Arena. */
    const char *const *labels;
} Observed;
