/* The vectors on which the estimate from pairs works. A table has a number for each card (level 1)
 * or each ordered pair of cards (level 2), for eight probes (test vectors) side by side. It is pure
 * when all its rows and columns sum to zero, so that it holds nothing that a lower level would
 * show. */
#pragma once

#include "shuffle/prelude.h"
#include "stats/kernels/kernels.h"

typedef struct {
    int cards;
    int side; /* the cards, padded; the padding and the diagonal hold zeros once it is pure */
    int rows; /* 1 or `side` */
    Probes *cells;
    const StatsKernels *kernels;
} PairTable;

/* Makes tables of zeros in one block of memory. Release the block with free(). */
Probes *pair_tables_init(PairTable *tables, int count, int cards, int level,
                         const StatsKernels *kernels);
/* The weight of the table's level in the chi-square distance. */
double pair_table_dimension(const PairTable *table);
void pair_table_copy(PairTable *to, const PairTable *from);

/* An independent sign in each cell, made pure. */
void pair_table_randomise(PairTable *table, Rng *rng);

/* Makes the table pure, and multiplies it by `scale`. */
void pair_table_purify(PairTable *table, float scale);

/* Sets `out` to the table as a step of the prelude moves it, on average. That is a projection, so
 * it is the same backwards. */
void pair_table_average(PairTable *out, const PairTable *in, const PreludeStep *step);

/* The same, for a uniform cut. */
void pair_table_cut(PairTable *out, const PairTable *in);

/* The dot product over all cells and probes. */
double pair_table_dot(const PairTable *a, const PairTable *b);

/* The same, over only the cells that each add more than `least`. */
double pair_table_dot_above(const PairTable *a, const PairTable *b, double least);

/* Makes the probes orthonormal. One that depends on those before it becomes zero. */
void pair_table_orthonormalise(PairTable *table);

/* Takes from each probe its components along the orthonormal probes of `basis`. */
void pair_table_project_out(PairTable *table, const PairTable *basis);
