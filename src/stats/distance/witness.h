/* A witness is a histogram whose law in a fair deck is known. A shuffle is at least as far from
 * fair as any such histogram is from its law, so the furthest one gives a lower bound. */
#pragma once

#include "stats/count/tally.h"

typedef enum {
    WITNESS_STATISTIC, /* `index` is a StatisticId */
    WITNESS_PARITY,    /* whether the order is even (bin 0) or odd */
    WITNESS_SWAPS,     /* whether 2 × bin or 2 × bin + 1 swaps restore the starting order */
    WITNESS_CARD,      /* where card `index` ends */
    WITNESS_POSITION,  /* which card ends at position `index` */
    WITNESS_FOLLOWER,  /* which card follows card `index` */
    WITNESS_IN_HAND,   /* whether card `index` is in the hand */
    WITNESS_HAND_RUNS, /* pairs c, c+1 in the hand */
    WITNESS_COPIES,    /* copies of name `index` in the hand */
    WITNESS_REVEALED,  /* revealed cards in the hand */
    WITNESS_GROUP,     /* cards of group `index` in the hand */
    WITNESS_QUESTION,  /* whether question `index` holds */
} WitnessKind;

typedef struct {
    WitnessKind kind;
    int index;
    double distance; /* total variation from the fair law */
    int bin;         /* the one that is furthest off, and its chances: */
    double found;
    double fair;
} Witness;

/* The best of the histograms tried so far. Start from {0}. */
typedef struct {
    Witness best;
    int histograms;
} Witnesses;

/* Tries a histogram of counts against the fair chances. */
void witnesses_try(Witnesses *witnesses, WitnessKind kind, int index, const double *counts,
                   const double *fair, int bins, double trials);

/* Tries the statistics, parity, each row and column of the positions, each row of the neighbours,
 * and the swaps. */
Witnesses witnesses_of_order(const Tally *tally);
