#include "io/export.h"

#include <inttypes.h>

#include "io/csv.h"
#include "io/json.h"
#include "io/svg.h"
#include "report/map_picture.h"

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
    fputs(matrix_is_named(matrix->kind) ? "\xef\xbb\xbfname" : "card", stream);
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

bool export_print(FILE *stream, const void *data, Error *error)
{
    const Export *export = data;
    const Tally *tally = &export->result->tally;
    if (export->kind == EXPORT_JSON)
        return json_print_result(stream, export->result, error);
    if (!matrix_check(export->matrix, tally->shape, error))
        return false;
    Matrix matrix = matrix_of(tally, export->matrix);
    if (export->kind == EXPORT_CSV) {
        print_csv(stream, &matrix);
        return true;
    }
    Picture picture = map_picture(export->result, &matrix, export->scale);
    svg_print(stream, &picture);
    picture_release(&picture);
    return true;
}
