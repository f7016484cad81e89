/* The table of the tests of bias. A new test is a name here and a row in bias.c; detection, the
 * report's tables and the JSON all follow from the table. */
#pragma once

#include "stats/bias/chi_square.h"
#include "stats/findings_input.h"

typedef enum {
    BIAS_POSITIONS,  /* every card ends at every position equally often */
    BIAS_NEIGHBOURS, /* every card follows every other equally often, which no cut can fake */
    BIAS_GAPS,       /* every pair of cards lies at every distance equally often */
    BIAS_SUCCESSORS, /* cards that began side by side end at every two places equally often */
    BIAS_PRECEDENCE, /* each of two cards comes first equally often */
    BIAS_PAIR_BET,   /* a learnt bet wins nothing; an audit fills this in, if it tries one */
    BIAS_ORDERS,     /* every order of a small deck is equally common */
    BIAS_PARITY,     /* even and odd orders are equally common, which no few cards can show */
    BIAS_REPEATS,    /* orders come back no more often than luck allows */
    BIAS_HANDS,      /* the hand holds each group and each name as often as it should */
    BIAS_QUESTIONS,  /* the user's questions come true as often as they should */
    BIAS_TEST_COUNT
} BiasTestId;

typedef struct {
    const char *key;   /* in JSON; NULL for a test that has a section of its own there */
    const char *label; /* in tables */
    Coverage needs;
    ChiSquare (*run)(const Tally *tally); /* a test that is no chi-square gives only `log_p` */
} BiasTest;

const BiasTest *bias_test_at(BiasTestId id);

/* CHI_SQUARE_NONE if the tally lacks what the test needs. */
ChiSquare bias_test_run(BiasTestId id, const FindingsInput *input);
