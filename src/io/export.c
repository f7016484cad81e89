#include "io/export.h"

#include <inttypes.h>

#include "base/file.h"
#include "io/csv.h"
#include "io/json.h"
#include "io/svg.h"

ExportKind export_kind_of(const char *path)
{
    static const char *const extensions[EXPORT_KINDS] = {NULL, ".csv", ".svg", ".json"};
    for (ExportKind kind = EXPORT_CSV; kind < EXPORT_KINDS; kind++)
        if (text_ends_with(path, extensions[kind]))
            return kind;
    return EXPORT_NONE;
}

static void print_csv(FILE *stream, const Matrix *matrix)
{
    /* Without the byte-order mark, Excel garbles names that are not ASCII. */
    fputs(matrix->kind == MATRIX_NAMES ? "\xef\xbb\xbfname" : "card", stream);
    for (int column = 0; column < matrix->columns; column++)
        fprintf(stream, ",%s", matrix_column_name(matrix, column).text);
    fputc('\n', stream);
    for (int row = 0; row < matrix->rows; row++) {
        Label storage;
        csv_write_text(stream, matrix_row_name(matrix, row, &storage));
        for (int column = 0; column < matrix->columns; column++)
            fprintf(stream, ",%" PRIu64, matrix_count(matrix, row, column));
        fputc('\n', stream);
    }
}

bool export_print(FILE *stream, const Export *export, Error *error)
{
    const Tally *tally = &export->result->tally;
    if (export->kind == EXPORT_JSON)
        return json_print_result(stream, export->result, error);
    if (!matrix_check(export->matrix, tally->shape, error))
        return false;
    Matrix matrix = matrix_of(tally, export->matrix);
    if (export->kind == EXPORT_SVG)
        svg_print(stream, export->result, &matrix, export->scale);
    else
        print_csv(stream, &matrix);
    return true;
}

static bool print_content(FILE *stream, const void *export, Error *error)
{
    return export_print(stream, export, error);
}

bool export_save(const char *path, const Export *export, Error *error)
{
    return file_write(path, print_content, export, error);
}
