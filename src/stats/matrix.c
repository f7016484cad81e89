#include "stats/matrix.h"

#include <math.h>

const char *matrix_key(MatrixKind kind)
{
    static const char *const keys[MATRIX_KINDS] = {"positions", "neighbours", "names"};
    return keys[kind];
}

bool matrix_check(MatrixKind kind, TallyShape shape, Error *error)
{
    if (kind == MATRIX_NEIGHBOURS && !covers(shape.coverage, COVERS_ORDER))
        return FAIL(error, "there is no neighbours matrix when only positions are counted");
    if (kind == MATRIX_NAMES && !shape.list)
        return FAIL(error, "the names matrix needs a deck list; give one with --deck");
    return true;
}

Matrix matrix_of(const Tally *tally, MatrixKind kind)
{
    const int size = tally->shape.cards + (kind == MATRIX_NEIGHBOURS);
    Matrix matrix = {.kind = kind, .tally = tally, .rows = size, .columns = size};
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

/* In the order that the tally lies in memory, since a frame sums up to a million cells. */
static uint64_t count_in(const Matrix *matrix, int top, int left, int bottom, int right)
{
    const int size = matrix->columns;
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
        for (int name = top; matrix->kind == MATRIX_NAMES && name < bottom; name++)
            for (int card = matrix->first_card[name]; card >= 0; card = matrix->next_card[card])
                count += by_card[card];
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
        cards += matrix->kind == MATRIX_NAMES ? matrix->tally->shape.list->copies[r] : 1;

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

const char *matrix_row_name(const Matrix *matrix, int row, Label *storage)
{
    if (matrix->kind == MATRIX_NAMES)
        return matrix->tally->shape.list->name[row];
    *storage = row == matrix->tally->shape.cards ? label_of("top") : label_of("%d", row + 1);
    return storage->text;
}

Label matrix_column_name(const Matrix *matrix, int column)
{
    return column == matrix->tally->shape.cards ? label_of("bottom") : label_of("%d", column + 1);
}
