/* A deck list saved by a spreadsheet: a card a row, usually under a row of headings. */
#include <string.h>

#include "base/text/number.h"
#include "io/csv.h"
#include "io/deck/source.h"

enum { HEADING_WITHIN = 30 /* lines */ };

typedef enum { COLUMN_NAME, COLUMN_COUNT, COLUMN_BOARD, COLUMN_GROUP, COLUMN_KINDS } ColumnKind;

typedef struct {
    ListSource *source;
    CsvReader *reader;
    int columns[COLUMN_KINDS]; /* -1 if there is none */
    int width;
    const char *out_if_ticked[CSV_MAX_CELLS]; /* for a column like "Sideboarded" */
    const char *out;                          /* why the rows from here on are left out, or NULL */
} DeckTable;

/* For each kind of column, the best headings come first. */
static const char *const headings[COLUMN_KINDS][2] = {
    [COLUMN_NAME] = {" name cardname カード名 名前 ", " card cards カード "},
    [COLUMN_COUNT] = {" qty quantity count amount copies 枚数 数 数量 ", " quantityx qnty "},
    [COLUMN_BOARD] = {" board section zone ", " category categories "},
    [COLUMN_GROUP] = {" category categories group groups tag tags ", " type section 種類 "},
};

static int find_column(const CsvRow *row, ColumnKind kind)
{
    for (int rank = 0; rank < COUNT_OF(headings[kind]); rank++)
        for (int i = 0; i < row->count; i++)
            if (!strpbrk(row->cells[i], "0123456789#") &&
                heading_is_among(heading_key(row->cells[i]).text, headings[kind][rank]))
                return i;
    return -1;
}

static const char *reason_to_leave_out(const Section *section)
{
    bool out = section && (section->kind == SECTION_OUT || section->kind == SECTION_LEADER);
    return out ? section->reason : NULL;
}

/* "Commander", "is_sideboard", MTGO's "Sideboarded". */
static const char *reason_in_heading(const char *heading)
{
    Label key = heading_key(heading);
    if (text_ends_with(key.text, "boarded"))
        key.text[strlen(key.text) - strlen("ed")] = '\0';
    return reason_to_leave_out(heading_find(key.text + (text_starts_with(key.text, "is") ? 2 : 0)));
}

/* Returns whether the line is the row of headings, trying each delimiter. */
static bool take_headings(DeckTable *table, const char *line)
{
    const CsvRow *row = NULL;
    char best = '\0';
    for (const char *delimiter = CSV_DELIMITERS; *delimiter; delimiter++) {
        csv_reader_restart(table->reader, *delimiter);
        row = csv_reader_feed(table->reader, line, table->source->error);
        if (!row || !row->complete || find_column(row, COLUMN_NAME) < 0 ||
            row->count <= table->width)
            continue;
        for (ColumnKind kind = 0; kind < COLUMN_KINDS; kind++)
            table->columns[kind] = find_column(row, kind);
        for (int i = 0; i < row->count; i++)
            table->out_if_ticked[i] = reason_in_heading(row->cells[i]);
        table->width = row->count;
        best = *delimiter;
    }
    /* In a single column, a comma is part of a name. */
    csv_reader_restart(table->reader, best && strchr(line, best) ? best : '\t');
    return best != '\0';
}

/* A spreadsheet may show 4 as "4.0", "4,00", "4E+00" or "4x". */
static bool read_copies(const char *cell, int *copies, Error *error)
{
    Label text = label_of("%s", cell);
    text_fold(text.text);
    char *digits = text.text + strspn(text.text, "x*'");
    char *rest = digits + strspn(digits, "0123456789");
    size_t zeros = *rest == '.' || *rest == ',' ? strspn(rest + 1, "0") : 0;
    bool decimals = zeros > 0 && zeros != 3 && !rest[zeros + 1];
    if (decimals || strcmp(rest, "x") == 0 || strcmp(rest, "枚") == 0)
        *rest = '\0';
    else if (*rest && !text_contains(rest, "e+"))
        return FAIL(error, "the count %s is not a whole number of copies", text_quote(cell).text);
    return number_read_int(digits, 0, MAX_CARDS, copies, error) || FAIL_AT(error, "the count");
}

/* A row with no count is a heading, a note in a cell of its own, or a mistake. */
static bool read_uncounted(DeckTable *table, const CsvRow *row, int line)
{
    int filled = 0;
    for (int i = 0; i < row->count; i++)
        filled += *row->cells[i] != '\0';
    const Section *section = filled == 1 ? heading_find(row->cells[row->count - 1]) : NULL;
    const char *name = csv_cell(row, table->columns[COLUMN_NAME]);
    if (section) {
        table->out = reason_to_leave_out(section);
    } else if (filled > 0 && !*name) {
        deck_skip(table->source, line, "no name", 0);
    } else if (filled > 0) {
        error_set(table->source->error, "%s has no count; give one, or delete the row",
                  text_quote(name).text);
        return false;
    }
    return true;
}

static bool is_total(const CsvRow *row)
{
    for (int i = 0; i < row->count; i++) {
        const Section *section = heading_find(row->cells[i]);
        if (section && section->kind == SECTION_TOTAL)
            return true;
    }
    return false;
}

/* An error here has yet to be given its place. */
static bool read_row(DeckTable *table, const CsvRow *row, int line, int *copies)
{
    Error *error = table->source->error;
    const char *name = csv_cell(row, table->columns[COLUMN_NAME]);
    const char *count = csv_cell(row, table->columns[COLUMN_COUNT]);
    *copies = -1;
    if (find_column(row, COLUMN_NAME) == table->columns[COLUMN_NAME] &&
        find_column(row, COLUMN_COUNT) == table->columns[COLUMN_COUNT])
        return true; /* the headings again */
    if (*name && !name[strspn(name, "-:")] && !count[strspn(count, "-:")])
        return true; /* the rule under the headings of a Markdown table */
    if (row->count > table->width)
        return FAIL(error, "has more cells than there are headings; put quotes around a name that "
                           "holds a comma");
    if (!*count && (table->columns[COLUMN_COUNT] >= 0 || !*name))
        return read_uncounted(table, row, line);
    if (is_total(row) && (!*name || heading_find(name))) {
        deck_skip(table->source, line, "total", 0);
        return true;
    }
    if (!*name)
        return FAIL(error, "the count %s has no name beside it", text_quote(count).text);
    *copies = 1;
    return !*count || read_copies(count, copies, error);
}

static bool is_ticked(const char *cell)
{
    return strcmp(cell, "1") == 0 || heading_is_among(heading_key(cell).text, " yes y true x ");
}

/* Why a row's cards are left out, or NULL. */
static const char *reason_in_row(const DeckTable *table, const CsvRow *row)
{
    for (int i = 0; i < row->count; i++)
        if (table->out_if_ticked[i] && is_ticked(row->cells[i]))
            return table->out_if_ticked[i];
    const char *board = csv_cell(row, table->columns[COLUMN_BOARD]);
    const Label first = label_of("%.*s", (int)strcspn(board, ",{"), board);
    const char *out = reason_to_leave_out(heading_find(first.text));
    return out ? out : table->out;
}

/* "#025,Pikachu,4" is a row, and "# a remark, with a comma" is not. */
static bool is_remark(DeckTable *table, const ListLine *line)
{
    const char *text = line->text;
    const bool marked = *text == '/' || (*text == '#' && (text[1] == ' ' || text[1] == '#'));
    const bool has_cells = table->width > 1 && strpbrk(text, CSV_DELIMITERS);
    if (has_cells && *text == '#' && is_letter(text[1]) && !csv_starts_with_error(text) &&
        table->columns[COLUMN_NAME] == 0)
        NOTE(&table->source->reading->notes,
             "line %d was read as a row; to make it a comment, put a space after the #",
             line->number);
    return (marked || !has_cells) && deck_skip_remark(table->source, line);
}

static bool place_row(DeckTable *table, const CsvRow *row, int line, int copies)
{
    const char *out = reason_in_row(table, row);
    const char *name = csv_unguard(csv_cell(row, table->columns[COLUMN_NAME]));
    if (out) {
        deck_skip(table->source, line, out, copies);
        return true;
    }
    if (!deck_keep(table->source, line, name, copies))
        return false;
    deck_tag(table->source, name, csv_cell(row, table->columns[COLUMN_GROUP]));
    return true;
}

static bool read_rows(DeckTable *table, int first)
{
    ListSource *source = table->source;
    int line = 0;
    bool fresh = true;
    for (int i = first; i < source->count; i++) {
        if (fresh && is_remark(table, &source->lines[i]))
            continue;
        line = fresh ? source->lines[i].number : line;
        const CsvRow *row = csv_reader_feed(table->reader, source->lines[i].text, source->error);
        int copies = -1;
        if (!row || (row->complete && !read_row(table, row, line, &copies)))
            return deck_fail_at(source, line);
        fresh = row->complete;
        if (copies >= 0 && !place_row(table, row, line, copies))
            return false;
    }
    return csv_reader_finish(table->reader, source->error) || deck_fail_at(source, line);
}

/* The columns that hold a number, as bits; none unless the row has the table's width. */
static unsigned number_columns(const DeckTable *table, const CsvRow *row)
{
    unsigned columns = 0;
    for (int i = 0; i < MIN(row->count, 32) && row->count == table->width; i++)
        if (*row->cells[i] && !row->cells[i][strspn(row->cells[i], "0123456789")])
            columns |= 1U << i;
    return columns;
}

/* The columns with a number in every row below the first, if all rows are equally wide. */
static unsigned find_number_columns(DeckTable *table, char delimiter, bool *headed)
{
    const ListSource *source = table->source;
    unsigned columns = ~0U;
    for (int i = source->count - 1; i >= 0 && columns; i--) {
        csv_reader_restart(table->reader, delimiter);
        const CsvRow *row = csv_reader_feed(table->reader, source->lines[i].text, source->error);
        if (row && i == source->count - 1)
            table->width = row->count;
        if (!row || !row->complete || row->count != table->width || row->count < 2)
            return 0;
        *headed = i == 0 && !(number_columns(table, row) & columns);
        columns &= *headed ? ~0U : number_columns(table, row);
    }
    return columns;
}

/* With no headings that are known, only a column of names beside one of counts is beyond doubt. */
static bool read_unheaded(DeckTable *table, bool *is_table)
{
    ListSource *source = table->source;
    unsigned numbers = 0;
    bool headed = false;
    deck_drop_remarks(source);
    for (const char *delimiter = ",;\t"; *delimiter && !numbers && source->count > 1; delimiter++)
        numbers = find_number_columns(table, *delimiter, &headed);
    *is_table = numbers != 0;
    if (!*is_table)
        return true;
    if (table->width > 2 || numbers == 3) {
        error_set(source->error, "cannot tell which columns hold the names and the counts; head "
                                 "them Name and Qty");
        return deck_fail_at(source, source->lines[0].number);
    }
    table->columns[COLUMN_COUNT] = numbers == 2;
    table->columns[COLUMN_NAME] = numbers == 1;
    table->columns[COLUMN_BOARD] = table->columns[COLUMN_GROUP] = -1;
    if (headed)
        deck_skip(source, source->lines[0].number, "heading", 0);
    return read_rows(table, headed);
}

bool deck_table_read(ListSource *source, bool *is_table)
{
    DeckTable table = {.source = source, .reader = csv_reader_create()};

    int at = 0;
    *is_table = false;
    for (int tried = 0; at < source->count && tried < HEADING_WITHIN && !*is_table; at++) {
        const char *text = source->lines[at].text;
        if (deck_is_plain_comment(text) || deck_is_property(text))
            continue;
        /* A lone "Name" heads a column only at the very top. */
        table.width = tried++ > 0;
        *is_table = take_headings(&table, text);
    }
    for (int i = 0; *is_table && i < at - 1; i++)
        if (!deck_skip_remark(source, &source->lines[i]) &&
            *heading_key(source->lines[i].text).text)
            deck_skip(source, source->lines[i].number, "title", 0);
    if (*is_table && table.columns[COLUMN_COUNT] < 0)
        NOTE(&source->reading->notes,
             "line %d heads no column Qty, Quantity, Count or Amount, so "
             "each row is one copy",
             source->lines[at - 1].number);
    bool read = *is_table ? read_rows(&table, at) : read_unheaded(&table, is_table);
    csv_reader_free(table.reader);
    return read;
}
