#include "stats/count/matrix.h"

#include <math.h>

const char *matrix_key(MatrixKind kind)
{
    static const char *const keys[MATRIX_KINDS] = {"positions", "neighbours", "names", "groups"};
    return keys[kind];
}

bool matrix_check(MatrixKind kind, TallyShape shape, Error *error)
{
    if (!covers(shape.coverage, COVERS_PLACES))
        return FAIL(error, _("a count of games has no matrix; JSON holds all its figures"));
    if (kind == MATRIX_NEIGHBOURS && !covers(shape.coverage, COVERS_ORDER))
        return FAIL(error, _("there is no neighbours matrix when only positions are counted"));
    if (kind == MATRIX_NAMES && shape.game && shape.game->listed && !shape.list)
        return FAIL(error, _("there is no names matrix when all that counts is one group"));
    if (kind == MATRIX_NAMES && !shape.list)
        return FAIL(error, _("the names matrix needs a deck list; give one with --deck"));
    if (kind == MATRIX_GROUPS && !covers(shape.coverage, COVERS_GROUPS))
        return FAIL(error, _("the groups matrix needs groups; make one with --group"));
    return true;
}

static bool is_in_row(const Game *game, int card, int row)
{
    return row < game->groups ? game->groups_of[card] >> row & 1 : !game->groups_of[card];
}

static int cards_in_row(const Matrix *matrix, int row)
{
    const TallyShape shape = matrix->tally->shape;
    if (matrix->kind != MATRIX_GROUPS)
        return matrix->kind == MATRIX_NAMES ? shape.list->copies[row] : 1;
    int cards = 0;
    for (int card = 0; card < shape.cards; card++)
        cards += is_in_row(shape.game, card, row);
    return cards;
}

Matrix matrix_of(const Tally *tally, MatrixKind kind)
{
    const int size = tally->shape.cards + (kind == MATRIX_NEIGHBOURS);
    Matrix matrix = {
        .kind = kind, .tally = tally, .rows = size, .columns = size - tally->shape.observed.unseen};
    if (kind == MATRIX_GROUPS)
        matrix.rows = tally->shape.game->groups + (cards_in_row(&matrix, MAX_GROUPS) > 0);
    if (kind == MATRIX_NAMES) {
        const DeckList *list = tally->shape.list;
        matrix.rows = list->names;
        for (int name = 0; name < list->names; name++)
            matrix.first_card[name] = -1;
        for (int card = list->cards - 1; card >= 0; card--) {
            matrix.next_card[card] = matrix.first_card[list->name_of[card]];
            matrix.first_card[list->name_of[card]] = (int16_t)card;
        }
    }
    return matrix;
}

static uint64_t sum_cells(const uint64_t *cells, int first, int end)
{
    uint64_t sum = 0;
    for (int i = first; i < end; i++)
        sum += cells[i];
    return sum;
}

static uint64_t sum_row(const Matrix *matrix, int row, const uint64_t *by_card)
{
    uint64_t sum = 0;
    if (matrix->kind == MATRIX_NAMES)
        for (int card = matrix->first_card[row]; card >= 0; card = matrix->next_card[card])
            sum += by_card[card];
    else
        for (int card = 0; card < matrix->tally->shape.cards; card++)
            sum += is_in_row(matrix->tally->shape.game, card, row) ? by_card[card] : 0;
    return sum;
}

/* In the order that the tally lies in memory, since a frame sums up to a million cells. */
static uint64_t count_in(const Matrix *matrix, int top, int left, int bottom, int right)
{
    const int size = matrix->tally->shape.cards + (matrix->kind == MATRIX_NEIGHBOURS);
    uint64_t count = 0;
    if (matrix->kind == MATRIX_NEIGHBOURS) {
        for (int card = top; card < bottom; card++)
            count +=
                sum_cells(tally_part(matrix->tally, PART_NEIGHBOURS) + card * size, left, right);
        return count;
    }
    for (int position = left; position < right; position++) {
        const uint64_t *by_card = tally_part(matrix->tally, PART_POSITIONS) + position * size;
        if (matrix->kind == MATRIX_POSITIONS)
            count += sum_cells(by_card, top, bottom);
        for (int row = top; matrix_is_named(matrix->kind) && row < bottom; row++)
            count += sum_row(matrix, row, by_card);
    }
    return count;
}

uint64_t matrix_count(const Matrix *matrix, int row, int column)
{
    return count_in(matrix, row, column, row + 1, column + 1);
}

Block matrix_block(const Matrix *matrix, int row, int column, int height, int width)
{
    const int bottom = MIN(row + height, matrix->rows);
    const int right = MIN(column + width, matrix->columns);
    Block block = {.count = (double)count_in(matrix, row, column, bottom, right)};
    double cards = 0;
    for (int r = row; r < bottom; r++)
        cards += cards_in_row(matrix, r);

    /* So many cards against so many places is a hypergeometric count in each trial. For a block
     * of neighbours that is only near the truth, which is enough for a colour. */
    const double n = matrix->tally->shape.cards;
    const double trials = (double)matrix->tally->trials;
    const double places = right - column;
    double cells = cards * places;
    if (matrix->kind == MATRIX_NEIGHBOURS)
        cells -= MAX(0, MIN(bottom, right) - MAX(row, column));
    block.expected = trials * cells / n;
    double variance = block.expected * (n - cards) / n * (n - places) / (n - 1);
    block.z = variance > 0 ? (block.count - block.expected) / sqrt(variance) : 0;
    return block;
}

static const char *heading(const Matrix *matrix, const char *text)
{
    return matrix->untranslated ? text : _(text);
}

const char *matrix_row_name(const Matrix *matrix, int row, Label *storage)
{
    const Game *game = matrix->tally->shape.game;
    if (matrix->kind == MATRIX_GROUPS)
        return row < game->groups ? game->group[row].name : heading(matrix, N_("the rest"));
    if (matrix->kind == MATRIX_NAMES)
        return matrix->tally->shape.list->name[row];
    *storage = label_of("%d", row + 1);
    return row == matrix->tally->shape.cards ? heading(matrix, N_("top")) : storage->text;
}

Label matrix_column_name(const Matrix *matrix, int column)
{
    return column == matrix->tally->shape.cards ? label_of("%s", heading(matrix, N_("bottom")))
                                                : label_of("%d", column + 1);
}
