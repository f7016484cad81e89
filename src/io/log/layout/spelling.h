/* How the cards of a log are spelt. The end of a card is its last token, or the last character of
 * its only one: "Spades" in "Ace of Spades", and "S" in "AS". */
#pragma once

#include "io/log/layout/opening.h"
#include "io/log/layout/tokens.h"

typedef struct {
    int cards;
    uint64_t whole[MAX_CARDS], start[MAX_CARDS], end[MAX_CARDS];
    double least, most; /* of their values, or NAN */
} Spelling;

/* From the labels that are known, and the cards of the opening. */
void spelling_learn(Spelling *spelling, const Opening *opening, const Labels *labels);

/* Whether some tokens are one of the cards. */
bool spelling_knows(const Spelling *spelling, const Token *first, int count);

/* Whether they are the start of one card with the end of another, and no number. */
bool spelling_allows(const Spelling *spelling, const Token *first, int count);
