/* A matrix is refused with a message, or has rows and columns that all total its trials. */
#include "base/limits.h"
#include "io/audit/matrix_file.h"
#include "tests/fuzz/fuzz.h"

static void check_totals(const MatrixFile *matrix)
{
    const int cards = matrix->cards;
    REQUIRE(cards >= MIN_CARDS && cards <= MAX_CARDS && matrix->trials > 0);
    for (int i = 0; i < cards; i++) {
        uint64_t row = 0;
        uint64_t column = 0;
        for (int j = 0; j < cards; j++) {
            row += matrix->counts[i * cards + j];
            column += matrix->counts[j * cards + i];
        }
        REQUIRE(row == matrix->trials && column == matrix->trials);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    MatrixFile matrix;
    Error error;
    Source source = source_of_bytes(data, size);
    if (matrix_file_read(source, &matrix, &error))
        check_totals(&matrix);
    else
        REQUIRE(is_printable(error.message));
    matrix_file_release(&matrix);
    fclose(source.stream);
    return 0;
}
