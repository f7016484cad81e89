/* Position matrices, which are added up. */
#include "base/rng.h"
#include "io/audit/audit_source.h"
#include "io/audit/matrix_file.h"

/* The state is the latest of these. */
typedef struct AddedMatrix {
    uint64_t hash; /* of its counts */
    const char *name;
    const struct AddedMatrix *earlier;
} AddedMatrix;

static bool open_sum(SourceContext *input, Error *error)
{
    return game_spec_find(&audit_settings(input->audit)->game_spec, SPEC_ASK, 0) < 0 ||
           FAIL(error,
                _("--ask means nothing with --from-matrix, which does not show cards together"));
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
static bool check_is_new(SourceContext *input, const MatrixFile *matrix, const char *name,
                         Error *error)
{
    uint64_t hash = 0;
    for (int cell = 0; cell < matrix->cards * matrix->cards; cell++)
        hash = rng_mix(hash + matrix->counts[cell] + 1);
    for (const AddedMatrix *added = input->state; added; added = added->earlier)
        if (added->hash == hash)
            return FAIL(error,
                        _("has the same counts as %s, so the same decks would count twice; give "
                          "each part its own seed"),
                        added->name);
    const AddedMatrix added = {hash, name, input->state};
    input->state = arena_keep(input->arena, NEW_COPY(&added));
    return true;
}

static bool add_matrix(SourceContext *input, Source file, Error *error)
{
    MatrixFile matrix;
    const bool added =
        matrix_file_read(file, &matrix, error) &&
        ((check_is_new(input, &matrix, file.name, error) && add_counts(input, &matrix, error)) ||
         FAIL_AT(error, "%s", file.name));
    matrix_file_release(&matrix);
    return added;
}

static void finish(const SourceContext *input, Notes *notes)
{
    int files = 0;
    for (const AddedMatrix *added = input->state; added; added = added->earlier)
        files++;
    notes_add(notes,
              P_("read %d position matrix, with cards in rows and positions in columns",
                 "read %d position matrices, with cards in rows and positions in columns", files),
              files);
}

const AuditSource source_matrices = {"from-matrix", true, open_sum, add_matrix, finish, NULL};
