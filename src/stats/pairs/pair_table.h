/* A number for each card (level 1) or for each ordered pair of cards (level 2), for eight probes
 * side by side. A table is pure when it holds nothing that fewer cards would show. */
#pragma once

#include "stats/kernels/kernels.h"

typedef struct {
    int cards;
    int side; /* the cards, padded; the padding and the diagonal hold zeros once it is pure */
    int rows; /* 1 or `side` */
    Probes *cells;
} Table;

/* Of zeros. Release its cells with free(). */
Table table_of(int cards, int level);
Table table_like(const Table *table);
void table_clear(Table *table);
/* What its level counts for in the chi-square distance. */
double table_dimension(const Table *table);
void table_copy(Table *to, const Table *from);

/* An independent sign in each cell, made pure. */
void table_randomise(Table *table, Rng *rng);

/* Multiplies by `scale` too. */
void table_purify(Table *table, float scale);

/* Over all cells and probes. */
double table_dot(const Table *a, const Table *b);

/* A probe that adds nothing new to those before it becomes zero. */
void table_orthonormalise(Table *table);

/* Takes from each probe its components along the orthonormal probes of `basis`. */
void table_project_out(Table *table, const Table *basis);
