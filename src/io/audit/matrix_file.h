/* Reading a position matrix from CSV: ours, another program's, or either after a spreadsheet has
 * saved it again. */
#pragma once

#include "base/files/lines.h"

typedef struct {
    int cards;
    uint64_t trials;  /* what every row and every column totals */
    uint64_t *counts; /* by card, then position */
} MatrixFile;

/* Fails unless the matrix is square and its totals agree. Release it after a success. */
bool matrix_file_read(Source source, MatrixFile *matrix, Error *error);
void matrix_file_release(MatrixFile *matrix);
