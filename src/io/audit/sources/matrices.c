/* Position matrices, which are added up. */
#include <stdlib.h>

#include "base/memory.h"
#include "io/audit/audit_source.h"
#include "io/audit/matrix_file.h"

typedef struct {
    const SourceContext *input;
    int files;
} Sum;

static void *open_sum(const SourceContext *input, Error *error)
{
    if (game_spec_find(&audit_settings(input->audit)->game_spec, SPEC_ASK, 0) < 0)
        return NEW_COPY((&(Sum){input, 0}));
    error_set(error,
              _("--ask means nothing with --from-matrix, which does not show cards together"));
    return NULL;
}

static bool add_counts(const SourceContext *input, const MatrixFile *matrix, Error *error)
{
    const int cards = matrix->cards;
    if (input->options.cards && input->options.cards != cards)
        return FAIL(error, _("is for %d cards, but -n is %d"), cards, input->options.cards);
    if (!audit_has_begun(input->audit) &&
        !audit_begin(input->audit, &(AuditForm){.cards = cards, .list = input->options.list},
                     error))
        return false;
    if (cards != audit_settings(input->audit)->cards)
        return FAIL(error, _("is for %d cards, but the matrix before it is for %d"), cards,
                    audit_settings(input->audit)->cards);
    const Tally *tally = audit_add_counts(input->audit, matrix->trials, error);
    for (int card = 0; tally && card < cards; card++)
        for (int position = 0; position < cards; position++)
            tally_part(tally, PART_POSITIONS)[position * cards + card] +=
                matrix->counts[card * cards + position];
    return tally != NULL;
}

static bool add_matrix(void *state, Source file, const Progress *progress, Error *error)
{
    (void)progress;
    Sum *sum = state;
    MatrixFile matrix;
    const bool added = matrix_file_read(file, &matrix, error) &&
                       (add_counts(sum->input, &matrix, error) || FAIL_AT(error, "%s", file.name));
    matrix_file_release(&matrix);
    sum->files++;
    return added;
}

static void finish(void *state, Notes *notes)
{
    const int files = ((const Sum *)state)->files;
    NOTE(notes,
         P_("read %d position matrix, with cards in rows and positions in columns",
            "read %d position matrices, with cards in rows and positions in columns", files),
         files);
}

const AuditSource source_matrices = {"from-matrix", true, open_sum, add_matrix, finish, free};
