/* One interface to the tally's matrices, for drawing and exporting them. */
#pragma once

#include "base/text/text.h"
#include "stats/count/tally.h"

typedef enum {
    MATRIX_POSITIONS,
    MATRIX_NEIGHBOURS,
    MATRIX_NAMES,
    MATRIX_GROUPS,
    MATRIX_KINDS
} MatrixKind;

/* Whether its rows are sets of cards with names, and not single cards. */
static inline bool matrix_is_named(MatrixKind kind)
{
    return kind == MATRIX_NAMES || kind == MATRIX_GROUPS;
}

/* A view of a tally, which must outlive it. */
typedef struct {
    MatrixKind kind;
    const Tally *tally;
    int rows; /* for groups, with one more for any cards that are in none */
    int columns;
    bool untranslated; /* set it to name rows and columns for programs, as in CSV */
    /* For names: the first card of each, and the next card of the same name, or -1. */
    int16_t first_card[MAX_CARDS];
    int16_t next_card[MAX_CARDS];
} Matrix;

/* The sum of a rectangle of cells. */
typedef struct {
    double count;
    double expected; /* in a fair deck; 0 where nothing can happen, as a card following itself */
    double z;
} Block;

/* As in --matrix. */
const char *matrix_key(MatrixKind kind);

/* Whether tallies of this shape have such a matrix. */
bool matrix_check(MatrixKind kind, TallyShape shape, Error *error);

Matrix matrix_of(const Tally *tally, MatrixKind kind);

uint64_t matrix_count(const Matrix *matrix, int row, int column);

/* Sums the part of a rectangle that lies inside the matrix. */
Block matrix_block(const Matrix *matrix, int row, int column, int height, int width);

/* A card's number or name, or "top". The text is in `storage` or in the deck list. */
const char *matrix_row_name(const Matrix *matrix, int row, Label *storage);

/* A position, a card's number, or "bottom". */
Label matrix_column_name(const Matrix *matrix, int column);
