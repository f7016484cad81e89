#include "stats/matrix.h"

#include <math.h>

const char *matrix_key(MatrixKind kind)
{
    static const char *const keys[MATRIX_KINDS] = {"positions", "neighbours", "names"};
    return keys[kind];
}

bool matrix_check(MatrixKind kind, TallyShape shape, Error *error)
{
    if (kind == MATRIX_NEIGHBOURS && shape.positions_only)
        return FAIL(error, "there is no neighbours matrix when only positions are counted");
    if (kind == MATRIX_NAMES && !shape.deck)
        return FAIL(error, "the names matrix needs a deck list; give one with --deck");
    return true;
}

Matrix matrix_of(const Tally *tally, MatrixKind kind)
{
    const int size = tally->shape.cards + (kind == MATRIX_NEIGHBOURS);
    Matrix matrix = {.kind = kind, .tally = tally, .rows = size, .columns = size};
    if (kind == MATRIX_NAMES) {
        const DeckList *list = tally->shape.deck;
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

uint64_t matrix_count(const Matrix *matrix, int row, int column)
{
    if (matrix->kind == MATRIX_POSITIONS)
        return (uint64_t)tally_position(matrix->tally, row, column);
    if (matrix->kind == MATRIX_NEIGHBOURS)
        return (uint64_t)tally_neighbour(matrix->tally, row, column);
    double count = 0;
    for (int card = matrix->first_card[row]; card >= 0; card = matrix->next_card[card])
        count += tally_position(matrix->tally, card, column);
    return (uint64_t)count;
}

Block matrix_block(const Matrix *matrix, int row, int column, int height, int width)
{
    const int bottom = MIN(row + height, matrix->rows);
    const int right = MIN(column + width, matrix->columns);
    Block block = {0};
    double cards = 0;
    for (int r = row; r < bottom; r++) {
        cards += matrix->kind == MATRIX_NAMES ? matrix->tally->shape.deck->copies[r] : 1;
        for (int c = column; c < right; c++)
            block.count += (double)matrix_count(matrix, r, c);
    }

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
        return matrix->tally->shape.deck->name[row];
    *storage = row == matrix->tally->shape.cards ? label_of("top") : label_of("%d", row + 1);
    return storage->text;
}

Label matrix_column_name(const Matrix *matrix, int column)
{
    return column == matrix->tally->shape.cards ? label_of("bottom") : label_of("%d", column + 1);
}
