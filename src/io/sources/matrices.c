/* Position matrices, which are added up. */
#include <stdlib.h>

#include "base/memory.h"
#include "io/audit_source.h"
#include "io/matrix_file.h"

typedef struct {
    Audit *audit;
    int files;
} Sum;

static void *open_sum(const LogOptions *options, Audit *audit, Error *error)
{
    if (!options->chained && !options->start_order)
        return NEW_COPY((&(Sum){audit, 0}));
    error_set(error, "--%s means nothing with --from-matrix",
              options->chained ? "chained" : "start-order");
    return NULL;
}

static bool add_matrix(void *state, Source file, const Watch *watch, Error *error)
{
    (void)watch;
    Sum *sum = state;
    MatrixFile matrix;
    const bool added =
        matrix_file_read(file, &matrix, error) &&
        (audit_add_matrix(sum->audit, matrix.counts, matrix.cards, matrix.trials, error) ||
         FAIL_AT(error, "%s", file.name));
    matrix_file_release(&matrix);
    sum->files++;
    return added;
}

static void tell(const void *state, Notes *notes)
{
    const int files = ((const Sum *)state)->files;
    NOTE(notes, "read %d position %s, with cards in rows and positions in columns", files,
         files == 1 ? "matrix" : "matrices");
}

const AuditSource source_matrices = {0, open_sum, add_matrix, tell, free};
