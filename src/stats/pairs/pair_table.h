/* A number for each card (level 1) or for each ordered pair of cards (level 2), for eight probes
 * side by side. A table is pure when it holds nothing that fewer cards would show. */
#pragma once

#include "stats/kernels/kernels.h"

typedef struct {
    int cards;
    int side; /* the cards, padded; the padding and the diagonal hold zeros once it is pure */
    int rows; /* 1 or `side` */
    Probes *cells;
} PairTable;

/* Of zeros. Release its cells with free(). */
PairTable pair_table_of(int cards, int level);
PairTable pair_table_like(const PairTable *table);
void pair_table_clear(PairTable *table);
/* What its level counts for in the chi-square distance. */
double pair_table_dimension(const PairTable *table);
void pair_table_copy(PairTable *to, const PairTable *from);

/* An independent sign in each cell, made pure. */
void pair_table_randomise(PairTable *table, Rng *rng);

/* Multiplies by `scale` too. */
void pair_table_purify(PairTable *table, float scale);

/* Over all cells and probes. */
double pair_table_dot(const PairTable *a, const PairTable *b);

/* A probe that adds nothing new to those before it becomes zero. */
void pair_table_orthonormalise(PairTable *table);

/* Takes from each probe its components along the orthonormal probes of `basis`. */
void pair_table_project_out(PairTable *table, const PairTable *basis);
