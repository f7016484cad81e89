/* CSV with a deck in one cell of each row. */
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "base/memory.h"
#include "base/text/unicode.h"
#include "io/csv.h"
#include "io/log/format.h"
#include "io/log/words.h"

typedef struct {
    Records records;
    const LogOptions *options;
    Splitter *splitter;
    CsvReader *csv;
    int column, start_column; /* -1 until the header has been found */
    const CsvRow *row;        /* whose start has been given, and whose deck is still to come */
    uint64_t line;
} LogTable;

static int find_column(const CsvRow *row, const char *name)
{
    int column = row && name && row->complete ? row->count - 1 : -1;
    while (column >= 0 && !names_are_one(row->cells[column], name))
        column--;
    return column;
}

/* The header is the first line that any delimiter cuts the field's name out of. */
static bool try_header(LogTable *table, const char *line, Error *error)
{
    const char *start = table->options->start_field;
    for (const char *delimiter = CSV_DELIMITERS; *delimiter && table->column < 0; delimiter++) {
        csv_reader_restart(table->csv, *delimiter);
        const CsvRow *row = csv_reader_feed(table->csv, line, error);
        table->column = find_column(row, table->options->field);
        table->start_column = find_column(row, start);
    }
    return table->column < 0 || !start || table->start_column >= 0 ||
           FAIL(error, "has no column %s", text_quote(start).text);
}

/* Leaves table->row NULL after the last. */
static bool read_row(LogTable *table, Error *error)
{
    Records *records = &table->records;
    for (bool fresh = true; !table->row;) {
        char *line = NULL;
        if (!lines_next(records->lines, &line, error))
            return false;
        if (!line)
            return table->column < 0 || csv_reader_finish(table->csv, error) ||
                   lines_fail_at(records->name, table->line, error);
        table->line = fresh ? lines_number(records->lines) : table->line;
        if (table->column < 0) {
            if (!try_header(table, line, error))
                return lines_fail_at(records->name, table->line, error);
            continue;
        }
        const CsvRow *row = csv_reader_feed(table->csv, line, error);
        if (!row)
            return lines_fail_at(records->name, table->line, error);
        fresh = row->complete;
        const char *cell = fresh ? csv_cell(row, table->column) : "";
        const bool is_deck =
            *cell && !names_are_one(cell, table->options->field); /* nor the header again */
        records->skipped += fresh && !*cell && row->count > 0;
        table->row = is_deck ? row : NULL;
    }
    return true;
}

static bool next(Records *records, const Record **record, Error *error)
{
    LogTable *table = (LogTable *)records;
    const bool is_start = table->options->start_field && !table->row;
    *record = NULL;
    if (!read_row(table, error))
        return false;
    if (!table->row)
        return true;
    const char *cell = csv_cell(table->row, is_start ? table->start_column : table->column);
    Record *found = splitter_split(table->splitter, cell, records->name, table->line, error);
    if (found)
        found->is_start = is_start;
    table->row = is_start ? table->row : NULL;
    *record = found;
    return found != NULL;
}

static void release(Records *records)
{
    csv_reader_free(((LogTable *)records)->csv);
}

static bool claims(const char *opening, const LogOptions *options)
{
    (void)opening;
    return options->field != NULL;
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
    const char *header = strtok_r(text, "\r\n", &rest);
    const char *second = header ? strtok_r(NULL, "\r\n", &rest) : NULL;
    CsvReader *readers[] = {csv_reader_create(), csv_reader_create()};
    Error unused;
    for (const char *delimiter = CSV_DELIMITERS; second && *delimiter && !fields->count;
         delimiter++) {
        csv_reader_restart(readers[0], *delimiter);
        csv_reader_restart(readers[1], *delimiter);
        const CsvRow *names = csv_reader_feed(readers[0], header, &unused);
        const CsvRow *cells = csv_reader_feed(readers[1], second, &unused);
        for (int i = 0; names && cells && names->count > 1 && i < MIN(names->count, cells->count);
             i++)
            if (is_list(cells->cells[i]) && !is_list(names->cells[i]))
                fields_add(fields, names->cells[i], strlen(names->cells[i]));
    }
    csv_reader_free(readers[0]);
    csv_reader_free(readers[1]);
    free(text);
}

static Records *open_table(const LogOptions *options, Splitter *splitter)
{
    LogTable *table = NEW(LogTable);
    *table = (LogTable){
        {.next = next, .release = release}, options, splitter, csv_reader_create(), .column = -1};
    return &table->records;
}

const LogFormat format_table = {claims, find_fields, open_table};
