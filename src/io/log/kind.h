/* What a log's cards look like, so as to tell a word that is no card, like INFO, from a card that
 * never moves, which is the very fault that an audit is for. */
#pragma once

#include "io/log/opening.h"

typedef struct {
    int words, numbers, capitals, marked; /* of those that were looked at */
    int distinct, longest, alphabet;
    bool uses[UINT8_MAX + 1];
} Kind;

/* From the records of that width, in the columns that can only hold cards. */
Kind kind_of_cards(const Opening *opening, int width);

bool kind_is_foreign(const Kind *kind, const char *word);

/* Whether a column has one word in all the records of that width. */
bool column_is_constant(const Opening *opening, int width, int column);
