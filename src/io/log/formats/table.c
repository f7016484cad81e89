/* CSV with a deck in one cell of each row. */
#include <stdlib.h>
#include <string.h>

#include "base/text/unicode.h"
#include "io/csv.h"
#include "io/log/formats/format.h"
#include "io/log/formats/words.h"
#include "io/log/word.h"

typedef struct {
    Records records; /* its source cuts the cells into cards */
    CsvReader *csv;
    char delimiter;
    int column, start_column, count_column; /* -1 until the header has been found */
    const CsvRow *row; /* whose start has been given, and whose deck is still to come */
    uint64_t line;
} LogTable;

static int find_column(const CsvRow *row, const char *name)
{
    int column = row && name && row->complete ? row->count - 1 : -1;
    while (column >= 0 && !names_are_one(row->cells[column], name))
        column--;
    return column;
}

/* The header is the first row that has the field's name. */
static bool try_header(LogTable *table, const CsvRow *row, Error *error)
{
    const LogOptions *options = table->records.file->options;
    table->column = find_column(row, options->field);
    table->start_column = find_column(row, options->start_field);
    table->count_column = -1;
    for (int i = 0; i < row->count; i++)
        table->count_column =
            i != table->column && word_names_counts(row->cells[i]) ? i : table->count_column;
    return table->column < 0 || !options->start_field || table->start_column >= 0 ||
           FAIL(error, _("has no column %s"), text_quote(options->start_field).text);
}

/* Leaves table->row NULL after the last. */
static bool read_row(LogTable *table, Error *error)
{
    LogFile *file = table->records.file;
    for (bool fresh = true; !table->row;) {
        char *line = NULL;
        if (!lines_next(file->lines, &line, error))
            return false;
        if (!line)
            return table->column < 0 || csv_reader_finish(table->csv, error) ||
                   lines_fail_at(file->name, table->line, error);
        table->line = fresh ? file->lines->number : table->line;
        const CsvRow *row = csv_reader_feed(table->csv, line, error);
        const bool is_header = table->column < 0;
        if (row ? is_header && !try_header(table, row, error) : !is_header)
            return lines_fail_at(file->name, table->line, error);
        if (is_header) {
            csv_reader_restart(table->csv, table->delimiter);
            continue;
        }
        fresh = row->complete;
        const char *cell = fresh ? csv_cell(row, table->column) : "";
        const bool is_deck = *cell && !names_are_one(cell, file->options->field); /* nor a header */
        file->skipped += fresh && !*cell && row->count > 0;
        table->row = is_deck ? row : NULL;
    }
    return true;
}

static bool next(Records *records, Record **record, Error *error)
{
    LogTable *table = (LogTable *)records;
    const bool is_start = records->file->options->start_field && !table->row;
    *record = NULL;
    if (!read_row(table, error))
        return false;
    if (!table->row)
        return true;
    const char *cell = csv_cell(table->row, is_start ? table->start_column : table->column);
    Record *found = *record = words_of_text(records->source, cell, table->line, error);
    if (!found)
        return false;
    found->is_start = is_start;
    found->enclosed = true;
    text_copy(found->outside.after, sizeof found->outside.after,
              csv_cell(table->row, table->count_column));
    table->row = is_start ? table->row : NULL;
    return true;
}

static void release(Records *records)
{
    csv_reader_free(((LogTable *)records)->csv);
}

static bool is_list(const char *cell)
{
    int gaps = 0;
    for (; *cell; cell++)
        gaps += strchr(" ,;|", *cell) && cell[1] && !strchr(" ,;|", cell[1]);
    return gaps >= 3;
}

/* The headings of the first line, where the second has a list beneath them. */
static void find_fields(const char *opening, LogFields *fields)
{
    char *text = memory_text(opening);
    char *rest = NULL;
    CsvReader *readers[] = {csv_reader_create(), csv_reader_create()};
    const CsvRow *rows[2];
    for (int i = 0; i < 2; i++) {
        const char *line = strtok_r(i ? NULL : text, "\r\n", &rest);
        csv_reader_restart(readers[i], csv_guess_delimiter(opening, CSV_DELIMITERS));
        rows[i] = csv_reader_feed(readers[i], line ? line : "", &(Error){0});
    }
    const bool has_columns = rows[0] && rows[1] && MIN(rows[0]->count, rows[1]->count) > 1;
    for (int i = 0; has_columns && i < rows[0]->count; i++)
        if (is_list(csv_cell(rows[1], i)) && !is_list(rows[0]->cells[i]))
            fields_add(fields, rows[0]->cells[i], strlen(rows[0]->cells[i]));
    csv_reader_free(readers[0]);
    csv_reader_free(readers[1]);
    free(text);
}

static bool open_table(LogFile *file, const char *opening)
{
    const char *field = file->options->field;
    if (!field)
        return false;
    LogTable *table = log_file_add_stage(file, sizeof *table, next);
    table->records.release = release;
    table->csv = csv_reader_create();
    table->column = -1;
    /* One column may hold commas and semicolons between its cards. */
    if (strcspn(opening, "\r\n") != strlen(field) || !text_starts_with(opening, field))
        table->delimiter = csv_guess_delimiter(opening, CSV_DELIMITERS);
    csv_reader_restart(table->csv, table->delimiter);
    return true;
}

const LogFormat format_table = {find_fields, open_table};
