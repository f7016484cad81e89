/* Rows of CSV, read and quoted by libcsv. Rows are fed a line at a time, so that callers keep
 * their line numbers. */
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "base/limits.h"

enum { CSV_MAX_CELLS = MAX_CARDS + 100 };

/* The delimiters that spreadsheets use. */
#define CSV_DELIMITERS ",;\t|"

typedef struct {
    bool complete;                    /* false while a quoted cell runs on to the next line */
    int count;                        /* up to the last cell that is not empty */
    const char *cells[CSV_MAX_CELLS]; /* trimmed */
} CsvRow;

typedef struct CsvReader CsvReader;

CsvReader *csv_reader_create(void);
void csv_reader_free(CsvReader *reader);

/* Forgets any unfinished row. */
void csv_reader_restart(CsvReader *reader, char delimiter);

/* The row lasts until the next call. NULL on an error. */
const CsvRow *csv_reader_feed(CsvReader *reader, const char *line, Error *error);

/* Fails if a quote is still open. */
bool csv_reader_finish(CsvReader *reader, Error *error);

/* Empty past the last cell. */
const char *csv_cell(const CsvRow *row, int index);

/* Whether a text begins with what a spreadsheet shows for a failed formula, like #REF!. Such a
 * row must not pass for a comment. */
bool csv_starts_with_error(const char *text);

/* Writes a user's text so that a spreadsheet shows it and does not run it. */
void csv_write_text(FILE *stream, const char *text);

/* The text without the mark that csv_write_text puts before a formula. */
const char *csv_unguard(const char *text);
