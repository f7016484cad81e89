/* How much of each deck was really seen. The rest is filling, by deck/complete_deck.h, which keeps
 * the tests valid but is never shown. All zeros is a whole deck of distinct cards. */
#pragma once

#include <stdbool.h>

typedef struct {
    int unseen;     /* places at the bottom */
    bool unordered; /* the order of the others was lost */
    bool by_name;   /* copies of a name could not be told apart */
    bool relative;  /* the cards are numbered by where they lay in the deck before */
    /* What a log calls each card, or NULL. They belong to a Arena. */
    const char *const *labels;
} Observed;
