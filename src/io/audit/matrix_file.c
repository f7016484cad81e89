#include "io/audit/matrix_file.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text/number.h"
#include "io/csv.h"

enum { MAX_ROWS = MAX_CARDS + 2, MAX_WIDTH = MAX_CARDS + 2, MAX_OTHER_LINES = 10000 };

#define NO_COUNT UINT64_MAX             /* stands for a first cell that is a name */
#define POINT_ZEROS (UINT64_C(1) << 62) /* marks a count like 25.000, which may be 25 */

/* The rows of numbers in a file, before it is known which of them are labels. */
typedef struct {
    const char *name;
    Error *error;
    CsvReader *reader;
    char delimiter;
    int totals_column; /* or 0 */
    int margin;        /* empty columns on the left */
    int width;
    int rows;
    uint64_t line[MAX_ROWS];
    uint64_t *cells;
    bool three_decimals; /* a count like 0.000 or 25012.000 has shown what the point means */
} MatrixReader;

static bool read_count(MatrixReader *grid, const char *cell, uint64_t *count)
{
    const CsvCount kind = csv_read_count(cell, count);
    grid->three_decimals |= kind == CSV_COUNT && strchr(cell, '.') == strrchr(cell, '.') &&
                            text_ends_with(cell, ".000");
    *count |= kind == CSV_THOUSANDS ? POINT_ZEROS : 0;
    return kind != CSV_NO_COUNT;
}

static bool refuse_other_matrix(const CsvRow *row, Error *error)
{
    if (strcasecmp(csv_cell(row, row->count - 1), "bottom") == 0)
        return FAIL(error, _("this is a neighbour matrix; only position matrices can be read"));
    if (strcasecmp(csv_cell(row, 0), "name") == 0)
        return FAIL(error, _("this is a names matrix; only position matrices can be read"));
    return true;
}

/* Whether the cells count up from 0 or 1, as the headings of columns do. */
static bool counts_up(const uint64_t *cells, int cards)
{
    for (int i = 1; i < cards; i++)
        if (cells[i] != cells[0] + (uint64_t)i)
            return false;
    return cells[0] <= 1;
}

static bool says_total(const char *cell)
{
    return text_starts_with(cell, "total") || strcasecmp(cell, "sum") == 0;
}

static bool add_row(MatrixReader *grid, const CsvRow *row, uint64_t line)
{
    int first = 0;
    while (!*row->cells[first] && (grid->rows == 0 || first < grid->margin))
        first++;
    if (grid->rows == 0 && says_total(row->cells[row->count - 1]))
        grid->totals_column = row->count - 1;
    if (says_total(row->cells[first])) /* sums that were added in a spreadsheet */
        return true;
    const int width =
        row->count - first - (grid->totals_column && row->count - 1 == grid->totals_column);
    if (width > MAX_WIDTH - 1 || grid->rows == MAX_ROWS - 1)
        return FAIL(grid->error, _("the matrix is larger than the limit of %d cards"), MAX_CARDS);
    /* Headings above the counts alone, with nothing over the labels of the rows. */
    const bool heading_was_short =
        grid->rows == 1 && counts_up(grid->cells, grid->width) && width == grid->width + 1;
    if (heading_was_short) {
        grid->rows = 0;
        return add_row(grid, row, line);
    }
    if (grid->rows == 0) {
        grid->margin = first;
        grid->width = width;
        free(grid->cells);
        grid->cells = memory_new((size_t)width * MAX_ROWS, sizeof *grid->cells);
    } else if (width != grid->width) {
        return FAIL(grid->error, _("has %d cells, but line %d has %d; the matrix must be square"),
                    width, (int)grid->line[0], grid->width);
    }
    uint64_t *cells = grid->cells + (ptrdiff_t)grid->rows * width;
    for (int i = 0; i < width; i++) {
        if (read_count(grid, row->cells[first + i], &cells[i]))
            continue;
        if (i > 0)
            return FAIL(grid->error, _("column %d holds %s, which is not a count from 0 to 10^12"),
                        first + i + 1, text_quote(row->cells[first + i]).text);
        cells[i] = NO_COUNT;
    }
    grid->line[grid->rows++] = line;
    return true;
}

static bool read_line(MatrixReader *grid, const char *line, uint64_t number)
{
    const CsvRow *row = csv_reader_feed(grid->reader, line, grid->error);
    if (!row || !csv_reader_finish(grid->reader, grid->error))
        return false;
    int filled = 0;
    int numbers = 0;
    for (int i = 0; i < row->count; i++) {
        filled += *row->cells[i] != '\0';
        numbers += csv_read_count(row->cells[i], &(uint64_t){0}) != CSV_NO_COUNT;
    }
    const bool is_title = grid->rows == 0 && (numbers < 2 || numbers < filled * 3 / 5);
    const bool is_remark = filled <= 1 && numbers == 0;
    return is_title || is_remark ||
           (refuse_other_matrix(row, grid->error) && add_row(grid, row, number));
}

static bool read_grid(MatrixReader *grid, Lines *lines)
{
    const char *opening = lines_peek(lines, grid->error);
    if (!opening)
        return false;
    grid->delimiter = csv_guess_delimiter(opening, CSV_DELIMITERS " ");
    csv_reader_restart(grid->reader, grid->delimiter);
    for (char *line = NULL; lines_next(lines, &line, grid->error);) {
        if (!line)
            return grid->rows > 0 ||
                   FAIL(grid->error, _("%s: has no rows of counts; export one with 'run --csv'"),
                        grid->name);
        if (lines->number > MAX_ROWS + MAX_OTHER_LINES)
            return FAIL(grid->error,
                        _("%s: has far more lines than a matrix of the limit of %d cards"),
                        grid->name, MAX_CARDS);
        if (!read_line(grid, line, lines->number))
            return lines_fail_at(grid->name, lines->number, grid->error);
    }
    return false;
}

static const uint64_t *grid_row(const MatrixReader *grid, int row)
{
    return grid->cells + (ptrdiff_t)row * grid->width;
}

/* Finds what to divide counts like 25.000 by. Beside plain counts, the point groups thousands. */
static bool find_scale(const MatrixReader *grid, int top, int left, uint64_t *scale)
{
    bool any_plain = false;
    for (int row = top; row < grid->rows; row++)
        for (int column = left; column < grid->width; column++)
            any_plain |= !(grid_row(grid, row)[column] & POINT_ZEROS);
    *scale = any_plain && !grid->three_decimals ? 1 : 1000;
    if (any_plain || strchr(", ", grid->delimiter))
        return true;
    error_set(
        grid->error,
        _("a count like 2.000 could be two or two thousand; save the counts as plain numbers"));
    return lines_fail_at(grid->name, grid->line[top], grid->error);
}

/* Puts the rows in the order of their labels, which a spreadsheet may have sorted otherwise. */
static bool copy_counts(const MatrixReader *grid, int top, int left, MatrixFile *matrix,
                        uint64_t *lines)
{
    const int cards = matrix->cards;
    uint64_t scale = 1;
    if (!find_scale(grid, top, left, &scale))
        return false;
    uint64_t least = NO_COUNT;
    for (int row = top; left && row < grid->rows; row++)
        least = MIN(least, grid_row(grid, row)[0]);
    for (int row = top; row < grid->rows; row++) {
        const uint64_t *cells = grid_row(grid, row);
        uint64_t card = least == NO_COUNT ? (uint64_t)(row - top) : cells[0] - least;
        if (card >= (uint64_t)cards || lines[card] || cells[left] == NO_COUNT) {
            error_set(grid->error,
                      _("its first cell does not fit: each of the %d cards needs one row, and the "
                        "matrix must be square"),
                      cards);
            return lines_fail_at(grid->name, grid->line[row], grid->error);
        }
        lines[card] = grid->line[row];
        for (int position = 0; position < cards; position++) {
            uint64_t count = cells[left + position];
            matrix->counts[(int)card * cards + position] =
                count & POINT_ZEROS ? (count - POINT_ZEROS) / scale : count;
        }
    }
    return true;
}

static bool check_totals(const MatrixReader *grid, MatrixFile *matrix, const uint64_t *lines)
{
    const int cards = matrix->cards;
    uint64_t rows[MAX_CARDS] = {0};
    uint64_t columns[MAX_CARDS] = {0};
    for (int i = 0; i < cards * cards; i++) {
        rows[i / cards] += matrix->counts[i];
        columns[i % cards] += matrix->counts[i];
    }
    matrix->trials = cards > 2 && rows[1] == rows[2] ? rows[1] : rows[0];
    const Label total = number_grouped(matrix->trials);
    for (int i = 0; i < cards; i++) {
        if (rows[i] != matrix->trials) {
            error_set(grid->error,
                      _("the row totals %s, but others total %s; every row and column must total "
                        "the number of trials"),
                      number_grouped(rows[i]).text, total.text);
            return lines_fail_at(grid->name, lines[i], grid->error);
        }
    }
    for (int i = 0; i < cards; i++)
        if (columns[i] != matrix->trials)
            return FAIL(grid->error,
                        _("%s: the column of position %d totals %s, but the rows total %s; they "
                          "must total alike"),
                        grid->name, i + 1, number_grouped(columns[i]).text, total.text);
    return matrix->trials > 0 || FAIL(grid->error, _("%s: every count is 0"), grid->name);
}

static bool take_matrix(const MatrixReader *grid, MatrixFile *matrix)
{
    const uint64_t *first = grid_row(grid, 0);
    const bool headed = first[0] == NO_COUNT
                            ? counts_up(first + 1, grid->width - 1)
                            : grid->rows > grid->width && counts_up(first, grid->width);
    const int cards = grid->rows - headed;
    const int left = grid->width - cards;
    if (cards < MIN_CARDS || cards > MAX_CARDS || left < (headed && first[0] == NO_COUNT) ||
        left > 1)
        return FAIL(
            grid->error,
            _("%s: has %d rows of %d cells; a position matrix is square, for %d to %d cards"),
            grid->name, cards, grid->width - (first[0] == NO_COUNT), MIN_CARDS, MAX_CARDS);
    uint64_t lines[MAX_CARDS] = {0};
    matrix->cards = cards;
    matrix->counts = memory_new((size_t)cards * (size_t)cards, sizeof *matrix->counts);
    return copy_counts(grid, headed, left, matrix, lines) && check_totals(grid, matrix, lines);
}

bool matrix_file_read(Source source, MatrixFile *matrix, Error *error)
{
    *matrix = (MatrixFile){0};
    Lines *lines = lines_open(source, false, error);
    if (!lines)
        return false;
    MatrixReader grid = {.name = source.name, .error = error, .reader = csv_reader_create()};
    bool read = read_grid(&grid, lines) && take_matrix(&grid, matrix);
    csv_reader_free(grid.reader);
    free(grid.cells);
    lines_close(lines);
    if (!read)
        matrix_file_release(matrix);
    return read;
}

void matrix_file_release(MatrixFile *matrix)
{
    free(matrix->counts);
    *matrix = (MatrixFile){0};
}
