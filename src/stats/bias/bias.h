/* A test of bias. A new one is a file in bias/ and a row in findings.c; detection, the tables and
 * the JSON follow from there. */
#pragma once

#include "stats/bias/chi_square.h"
#include "stats/findings_input.h"

typedef struct {
    const char *key;   /* in JSON; NULL for a test that is told in words of its own */
    const char *label; /* in tables */
    Coverage needs;
    ChiSquare (*run)(const FindingsInput *input); /* one that is no chi-square gives only `log_p` */
} BiasTest;

extern const BiasTest test_positions, test_neighbours, test_parity, test_repeats, test_hands,
    test_questions;
