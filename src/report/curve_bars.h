/* The bars of a mixing curve, for the Mixing view and for its picture. */
#pragma once

#include "run/advice/mixing.h"

enum { MAX_CURVE_BARS = MIXING_STEPS + MIXING_BEYOND + 1 };

typedef struct {
    const Summary *summary;
    const Distance *distance; /* for the curve's goal */
    const char *name;         /* of the last move */
    bool beyond;              /* the sequence does not go this far */
    bool advised;             /* it is the routine that describe_how_many() names */
} CurveBar;

/* A bar for each move, and then for the further moves that would mix the deck. Where the advice is
 * to change an earlier step, its routine is the one further bar. Returns how many there are. */
int curve_bars(const Curve *curve, CurveBar bars[MAX_CURVE_BARS]);
