/* Mashes that a person has done and written down. */
#pragma once

#include "base/error.h"
#include "base/limits.h"

/* The bottom packet is turned face up before the mash. */
enum { SIDE_TOP = 'T', SIDE_BOTTOM = 'U' };
enum { LEAST_RUNS = 3, LEAST_RECORDINGS = 3, MAX_RECORDINGS = 1000 };

/* The packet that each card came from, from the top of the deck. */
typedef struct {
    char sides[MAX_CARDS + 1];
} Recording;

/* A run is a stretch of cards from one packet. */
typedef struct {
    int runs;
    int first, last; /* the lengths of those two runs */
    int tops;        /* cards of the top packet */
} Weave;

Weave weave_of(const Recording *recording);

/* Recordings of one size of deck. It is a plain value, but too large for the stack. */
typedef struct {
    int cards;      /* 0 until it is known */
    double seconds; /* that a mash takes; 0 if it was not timed */
    int count;
    Recording lines[MAX_RECORDINGS];
} Recordings;

/* Whether a recording could join them: it has their size, and is a weave. */
bool recordings_check(const Recordings *recordings, const Recording *recording, Error *error);
bool recordings_add(Recordings *recordings, const Recording *recording, Error *error);
