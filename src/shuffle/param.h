/* The parameters of moves: what each accepts, and how it is read and printed. */
#pragma once

#include "base/text/number.h"

enum { MAX_PARAMS = 7, MAX_PARAM_WORDS = 3 };

typedef enum {
    PARAM_WORD,    /* one of `words` */
    PARAM_NUMBER,  /* a whole number in low..high */
    PARAM_PACKETS, /* a whole number from 2 to the size of the deck */
    PARAM_CHANCE,  /* 0..1 in steps of 0.01, held as hundredths */
    PARAM_AMOUNT,  /* one of `words`, a number of cards, or a share of the deck */
} ParamKind;

typedef struct {
    const char *name;
    const char *help; /* pass it to _() */
    ParamKind kind;
    const char *words[MAX_PARAM_WORDS];
    int low, high;
    int usual; /* the default, as in Value.number */
} Param;

/* A value as the user gave it, which does not depend on the deck. */
typedef struct {
    int32_t number;
    int32_t per; /* 0, or the denominator of a share */
} Value;

/* Word i of a parameter is held as this number. */
#define PARAM_WORD_AT(i) (-1 - (i))

/* Reads a value from text in lower case. */
bool param_read(const Param *param, const char *text, Value *value, Error *error);

Label param_print(const Param *param, Value value);

/* What the parameter accepts, as in "any, middle, a number of cards or a share such as 1/3". */
Label param_describe(const Param *param);

bool param_is_default(const Param *param, Value value);

/* Whether a value that the user typed suits a deck of this size. */
bool param_check(const Param *param, Value value, int cards, Error *error);

/* The number that a move works with: a share becomes cards, and a default shrinks to fit. */
int param_resolve(const Param *param, Value value, int cards);
