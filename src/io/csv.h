/* Reading and writing CSV as spreadsheets save it. libcsv does the quoting. Rows are fed a line at
 * a time, so that callers keep their own line numbers. */
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"
#include "base/limits.h"

enum { CSV_MAX_CELLS = MAX_CARDS + 100 };

/* The delimiters that spreadsheets use. The comma is last, since names and numbers hold it too. */
#define CSV_DELIMITERS "\t;|,"

typedef struct {
    bool complete;                    /* false while a quoted cell runs on to the next line */
    int count;                        /* up to the last cell that is not empty */
    const char *cells[CSV_MAX_CELLS]; /* trimmed */
} CsvRow;

typedef struct CsvReader CsvReader;

CsvReader *csv_reader_create(void);
void csv_reader_free(CsvReader *reader);

/* Guesses the delimiter from the first lines of a text: the candidate that cuts the most lines
 * into one number of cells, or the earliest of those that tie. 0 if no line holds any. */
char csv_guess_delimiter(const char *text, const char *candidates);

/* Sets the delimiter, and forgets any unfinished row. */
void csv_reader_restart(CsvReader *reader, char delimiter);

/* Reads one more line. The row lasts until the next call. NULL on an error. */
const CsvRow *csv_reader_feed(CsvReader *reader, const char *line, Error *error);

/* Fails if a quote is still open. */
bool csv_reader_finish(CsvReader *reader, Error *error);

/* A cell's text, which is empty past the last cell. */
const char *csv_cell(const CsvRow *row, int index);

typedef enum {
    CSV_NO_COUNT,
    CSV_COUNT,
    CSV_THOUSANDS /* like 25.000: it is read as 25000, but may mean 25 */
} CsvCount;

/* Reads a count up to MAX_TRIALS as a spreadsheet may show it: 25012, 25,012, 25.012, 25 012,
 * 25'012, 25012.00, 25012,00 or 2.5012E+04. */
CsvCount csv_read_count(const char *cell, uint64_t *count);

/* Whether a text begins with what a spreadsheet shows for a failed formula, like #REF!. Such a
 * row must not pass for a comment. */
bool csv_starts_with_error(const char *text);

/* Writes a user's text so that a spreadsheet shows it and does not run it. */
void csv_write_text(FILE *stream, const char *text);

/* The text without the mark that csv_write_text puts before a formula. */
const char *csv_unguard(const char *text);
