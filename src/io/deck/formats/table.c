/* Deck lists from a spreadsheet: a card a row, usually under a row of headings. */
#include <string.h>

#include "io/csv.h"
#include "io/deck/source.h"

enum { HEADING_WITHIN = 30 /* lines */ };

typedef enum {
    COLUMN_NAME,
    COLUMN_COUNT,
    COLUMN_BOARD,
    COLUMN_GROUP,
    COLUMN_DECK,
    COLUMN_KINDS
} ColumnKind;

typedef struct {
    DeckSource *source;
    CsvReader *reader;
    int columns[COLUMN_KINDS]; /* -1 if there is none */
    int width;
    const char *out_if_ticked[CSV_MAX_CELLS]; /* for a column like "Sideboarded" */
    bool gap;                                 /* an empty row came last */
    Label deck_name;
    int deck;
} DeckTable;

/* For each kind of column, the best headings come first. */
static const char *const headings[COLUMN_KINDS][2] = {
    [COLUMN_NAME] = {" name cardname カード名 名前 卡名 名称 ", " card cards カード "},
    [COLUMN_COUNT] = {" qty quantity count amount copies 枚数 数 数量 ", " quantityx qnty "},
    [COLUMN_BOARD] = {" board section zone deck ", " category categories "},
    [COLUMN_GROUP] = {" category categories group groups tag tags ", " type section 種類 "},
    [COLUMN_DECK] = {" deck deckname ", " board zone "},
};

static int find_column(const CsvRow *row, ColumnKind kind)
{
    for (int rank = 0; rank < COUNT_OF(headings[kind]); rank++)
        for (int i = 0; i < row->count; i++)
            if (!strpbrk(row->cells[i], "0123456789#") &&
                heading_is_among(row->cells[i], headings[kind][rank]))
                return i;
    return -1;
}

/* Reads one line by itself. NULL unless it is a whole row. */
static const CsvRow *row_of(DeckTable *table, const char *text, char delimiter)
{
    csv_reader_restart(table->reader, delimiter ? delimiter : '\t');
    const CsvRow *row = csv_reader_feed(table->reader, text, table->source->error);
    return row && row->complete ? row : NULL;
}

/* Returns whether the line is the row of headings. A lone "Name" is one only at the very top. */
static bool take_headings(DeckTable *table, const char *text, bool at_top)
{
    const CsvRow *row = row_of(table, text, csv_guess_delimiter(text, CSV_DELIMITERS));
    if (!row || find_column(row, COLUMN_NAME) < 0 || (row->count == 1 && !at_top))
        return false;
    for (ColumnKind kind = 0; kind < COLUMN_KINDS; kind++)
        table->columns[kind] = find_column(row, kind);
    for (int i = 0; i < row->count; i++)
        table->out_if_ticked[i] = heading_leaves_out(row->cells[i]);
    table->width = row->count;
    return true;
}

/* Besides what a spreadsheet shows, people type "4x" and "4枚". */
static bool read_copies(const char *cell, int *copies)
{
    Label text = label_of("%s", cell);
    text_fold(text.text);
    char *digits = text.text + strspn(text.text, "x*'");
    char *rest = digits + strspn(digits, "0123456789");
    if (strcmp(rest, "x") == 0 || strcmp(rest, "枚") == 0)
        *rest = '\0';
    uint64_t count = 0;
    const bool read = csv_read_count(digits, &count) == CSV_COUNT && count <= MAX_CARDS;
    *copies = read ? (int)count : *copies;
    return read;
}

/* Why a row's cards are left out, or NULL. */
static const char *reason_in_row(const DeckTable *table, const CsvRow *row)
{
    for (int i = 0; i < row->count; i++)
        if (table->out_if_ticked[i] &&
            (strcmp(row->cells[i], "1") == 0 || heading_is_among(row->cells[i], " yes y true x ")))
            return table->out_if_ticked[i];
    return heading_leaves_out(csv_cell(row, table->columns[COLUMN_BOARD]));
}

static bool add_cards(DeckTable *table, const CsvRow *row, DeckLine place)
{
    const char *name = csv_unguard(csv_cell(row, table->columns[COLUMN_NAME]));
    const char *count = csv_cell(row, table->columns[COLUMN_COUNT]);
    const char *deck = csv_cell(row, table->columns[COLUMN_DECK]);
    int copies = 1;
    if (!*name)
        return FAIL(table->source->error, _("the count %s has no name beside it"),
                    text_quote(count).text);
    if (table->columns[COLUMN_COUNT] >= 0 && !read_copies(count, &copies))
        return FAIL(table->source->error,
                    *count ? _("the count %s is not a whole number of copies, up to %d")
                           : _("%s has no count; give one up to %d, or delete the row"),
                    text_quote(*count ? count : name).text, MAX_CARDS);
    /* With no column that is known for the counts, any number might be one. */
    for (int i = 0; table->columns[COLUMN_COUNT] < 0 && i < row->count && !place.rules; i++)
        if (i != table->columns[COLUMN_NAME] && read_copies(row->cells[i], &copies))
            place.rules = RULE(NUMBER_IN_NAME);
    place.rules |= deck_line_is_comment(place.text) && is_letter(place.text[1]) && *name == '#'
                       ? RULE(STRAY)
                       : 0;
    place.out = reason_in_row(table, row);
    if (*deck && !place.out && strcmp(deck, table->deck_name.text) != 0) {
        table->deck += *table->deck_name.text != '\0';
        table->deck_name = label_of("%s", deck);
    }
    place.deck = table->deck;
    place.tags = deck_keep_text(table->source, csv_cell(row, table->columns[COLUMN_GROUP]));
    deck_add_cards(table->source, place, name, copies);
    return true;
}

/* An error here has yet to be given its place. */
static bool read_row(DeckTable *table, const CsvRow *row, DeckLine place)
{
    const char *name = csv_cell(row, table->columns[COLUMN_NAME]);
    const char *count = csv_cell(row, table->columns[COLUMN_COUNT]);
    int filled = 0;
    bool total = false;
    for (int i = 0; i < row->count; i++) {
        filled += row->cells[i][strspn(row->cells[i], "-:")] != '\0'; /* not Markdown's rule */
        total |= heading_find(row->cells[i]) == heading_find("total");
    }
    place.after_gap |= table->gap;
    place.deck = table->deck;
    table->gap = filled == 0;
    if (filled == 0 || (find_column(row, COLUMN_NAME) == table->columns[COLUMN_NAME] &&
                        find_column(row, COLUMN_COUNT) == table->columns[COLUMN_COUNT]))
        deck_add_remark(table->source, place, N_("comment"));
    else if (row->count > table->width)
        return FAIL(table->source->error, _("has more cells than there are headings; put quotes "
                                            "around a name that holds a comma"));
    else if (total && (!*name || heading_find(name)))
        deck_add_remark(table->source, place, N_("total"));
    else if (filled == 1 && !*count && table->width > 1 && heading_find(row->cells[row->count - 1]))
        deck_add_heading(table->source, place, row->cells[row->count - 1]);
    else if (!*name && !*count)
        deck_add_remark(table->source, place, N_("no name"));
    else
        return add_cards(table, row, place);
    return true;
}

static const char *remark_in(const char *text)
{
    return deck_line_is_comment(text)  ? N_("comment")
           : heading_is_property(text) ? N_("about the deck")
                                       : NULL;
}

static bool read_rows(DeckTable *table, const DeckLine *first)
{
    DeckSource *source = table->source;
    const DeckLine *start = first; /* of the row, which may run over lines */
    for (const DeckLine *line = first; line < source->file.end; line++) {
        /* "#025,Pikachu,4" is a row, and "# a remark, with a comma" is not. */
        const bool has_cells = table->width > 1 && strpbrk(line->text, CSV_DELIMITERS) &&
                               *line->text != '/' && !text_starts_with(line->text, "# ") &&
                               !text_starts_with(line->text, "##");
        if (line == start && !has_cells && remark_in(line->text)) {
            if (heading_leaves_out(line->text))
                deck_add_heading(source, *start++, line->text);
            else
                deck_add_remark(source, *start++, remark_in(line->text));
            continue;
        }
        const CsvRow *row = csv_reader_feed(table->reader, line->text, source->error);
        if (!row || (row->complete && !read_row(table, row, *start)))
            return deck_fail_at(source, start->number);
        start = row->complete ? line + 1 : start;
    }
    return csv_reader_finish(table->reader, source->error) || deck_fail_at(source, start->number);
}

/* A bit for each column of a row that holds a number. */
static unsigned number_columns(const CsvRow *row)
{
    unsigned columns = 0;
    for (int i = 0; i < MIN(row->count, 32); i++)
        if (*row->cells[i] && !row->cells[i][strspn(row->cells[i], "0123456789")])
            columns |= 1U << i;
    return columns;
}

/* A column of counts without names must not be read as cards that are called 4 and 20. */
static bool may_begin_table(const CsvRow *row)
{
    return row->count > 1 || find_column(row, COLUMN_COUNT) == 0;
}

/* With no headings that are known, it is a table if the rows are equally wide, and a column has a
 * number in all below the first. Only a column of names beside one of counts is beyond doubt. */
static bool read_unheaded(DeckTable *table, bool *is_it)
{
    DeckSource *source = table->source;
    GROWING(text);
    FOR_EACH_LINE (line, source->file)
        writer_add(&text, "%s\n", remark_in(line->text) ? "" : line->text);
    const char delimiter = csv_guess_delimiter(text.text, "\t;,");
    unsigned numbers = ~0U;
    const DeckLine *top = NULL;
    bool headed = false;
    int rows = 0;
    FOR_EACH_LINE (line, source->file) {
        if (remark_in(line->text))
            continue;
        const CsvRow *row = row_of(table, line->text, delimiter);
        if (!row || (rows > 0 ? row->count != table->width : !may_begin_table(row)))
            return true;
        if (rows++ == 0) {
            top = line;
            table->width = row->count;
            headed = !number_columns(row);
        }
        numbers &= line == top && headed ? ~0U : number_columns(row);
    }
    *is_it = numbers && rows > 1;
    if (!*is_it)
        return true;
    if (table->width != 2 || numbers == 3) {
        error_set(
            source->error,
            _("cannot tell which columns hold the names and the counts; head them Name and Qty"));
        return deck_fail_at(source, top->number);
    }
    source->is_text = true; /* like "4<tab>Opt" */
    memset(table->columns, -1, sizeof table->columns);
    table->columns[COLUMN_COUNT] = numbers == 2;
    table->columns[COLUMN_NAME] = numbers == 1;
    for (const DeckLine *line = source->file.first; line < top + headed; line++)
        deck_add_remark(source, *line, line == top ? N_("heading") : remark_in(line->text));
    return read_rows(table, top + headed);
}

bool deck_table_read(DeckSource *source, bool *is_it)
{
    DeckTable table = {.source = source, .reader = csv_reader_create()};
    const DeckLine *rows = source->file.first;
    for (int tried = 0; rows < source->file.end && tried < HEADING_WITHIN && !*is_it; rows++)
        *is_it = !remark_in(rows->text) && take_headings(&table, rows->text, tried++ == 0);
    for (const DeckLine *line = source->file.first; *is_it && line < rows; line++) {
        const bool plain = line + 1 == rows || !*heading_title(line->text).text;
        deck_add_remark(source, *line,
                        remark_in(line->text) ? remark_in(line->text)
                        : plain               ? N_("comment")
                                              : N_("title"));
    }
    const bool read = *is_it ? read_rows(&table, rows) : read_unheaded(&table, is_it);
    csv_reader_free(table.reader);
    return read;
}
