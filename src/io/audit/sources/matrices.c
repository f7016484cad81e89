/* Position matrices, which are added up. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/rng.h"
#include "io/audit/audit_source.h"
#include "io/audit/matrix_file.h"

typedef struct {
    uint64_t hash; /* of its counts */
    char *name;
} AddedMatrix;

typedef struct {
    const SourceContext *input;
    int files;
    AddedMatrix *added;
} Sum;

static void *open_sum(const SourceContext *input, Error *error)
{
    if (game_spec_find(&audit_settings(input->audit)->game_spec, SPEC_ASK, 0) < 0)
        return NEW_COPY((&(Sum){.input = input}));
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

/* The same decks counted twice would make any luck in them look like bias. */
static bool check_is_new(Sum *sum, const MatrixFile *matrix, const char *name, Error *error)
{
    uint64_t hash = 0;
    for (int cell = 0; cell < matrix->cards * matrix->cards; cell++)
        hash = rng_mix(hash + matrix->counts[cell] + 1);
    for (int i = 0; i < sum->files; i++)
        if (sum->added[i].hash == hash)
            return FAIL(error,
                        _("has the same counts as %s, so the same decks would count twice; give "
                          "each part its own seed"),
                        sum->added[i].name);
    sum->added = memory_resize(sum->added, (size_t)(sum->files + 1) * sizeof *sum->added);
    sum->added[sum->files++] = (AddedMatrix){hash, memory_text(name)};
    return true;
}

static bool add_matrix(void *state, Source file, const Progress *progress, Error *error)
{
    (void)progress;
    Sum *sum = state;
    MatrixFile matrix;
    const bool added =
        matrix_file_read(file, &matrix, error) &&
        ((check_is_new(sum, &matrix, file.name, error) && add_counts(sum->input, &matrix, error)) ||
         FAIL_AT(error, "%s", file.name));
    matrix_file_release(&matrix);
    return added;
}

static void finish(void *state, Notes *notes)
{
    const int files = ((const Sum *)state)->files;
    notes_add(notes,
              P_("read %d position matrix, with cards in rows and positions in columns",
                 "read %d position matrices, with cards in rows and positions in columns", files),
              files);
}

static void close_sum(void *state)
{
    Sum *sum = state;
    for (int i = 0; i < sum->files; i++)
        free(sum->added[i].name);
    free(sum->added);
    free(sum);
}

const AuditSource source_matrices = {"from-matrix", true, open_sum, add_matrix, finish, close_sum};
