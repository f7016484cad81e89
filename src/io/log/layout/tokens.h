/* Text as its tokens: the runs of letters and digits, with no regard to the marks between them. So
 * a card can be found in a line whatever is joined to it. */
#pragma once

#include <stdint.h>

#include "base/text/text.h"

enum { MAX_CARD_TOKENS = 8, MAX_TOKENS = 8192 };

typedef struct {
    const char *text;
    int length;
    uint64_t hash;
    double value; /* of a number, or the code of a single letter; else NAN */
    bool taken;
} Token;

typedef struct {
    int count;
    Token at[MAX_TOKENS];
} Tokens;

/* Adds the tokens of a text, which must outlive them. Times, dates and fractions have none. */
void tokens_add(Tokens *tokens, const char *text);

/* The first tokens of a card. Returns their number. */
int tokens_of_card(const char *card, Token tokens[MAX_CARD_TOKENS]);

/* The text from the first of so many tokens to the last. */
Label tokens_text(const Token *first, int count);

/* Equal for the same tokens in the same order. */
uint64_t tokens_hash(const Token *first, int count);

/* Marks a card's tokens as taken, where they first come from `from` on. Returns the index after
 * them, or -1. */
int tokens_take(Tokens *tokens, int from, const char *card);
