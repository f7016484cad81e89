#include "io/csv.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text/number.h"
#include "base/text/unicode.h"

struct CsvReader {
    struct csv_parser parser;
    struct csv_parser strict; /* follows the same row, to tell a stray quote from an open one */
    bool stray_quote;
    CsvRow row;
    int cells_seen;
    size_t fed;  /* bytes of this row; capping it caps libcsv's own buffer */
    size_t used; /* of `text` */
    char text[MAX_LINE_BYTES + CSV_MAX_CELLS + 2];
};

static int is_space(unsigned char character)
{
    return character == ' ';
}

CsvReader *csv_reader_create(void)
{
    CsvReader *reader = NEW(CsvReader);
    csv_init(&reader->parser, CSV_REPALL_NL); /* so that an empty line is a row too */
    csv_init(&reader->strict, CSV_STRICT);
    csv_set_space_func(&reader->parser, is_space);
    csv_set_space_func(&reader->strict, is_space);
    reader->row.complete = true;
    return reader;
}

void csv_reader_free(CsvReader *reader)
{
    if (!reader)
        return;
    csv_free(&reader->parser);
    csv_free(&reader->strict);
    free(reader);
}

/* Counts the delimiters outside quotes, and steps to the next line. A run of spaces is one. */
static int count_delimiters(const char **line, char delimiter)
{
    const char *start = *line + strspn(*line, " ");
    const char *end = start + strcspn(start, "\r\n");
    int count = 0;
    bool quoted = false;
    for (const char *at = start; at < end; at++) {
        quoted ^= *at == '"' && (quoted || memchr(at + 1, '"', (size_t)(end - at - 1)));
        count += !quoted && *at == delimiter && (*at != ' ' || !strchr(" \r\n", at[1]));
    }
    *line = end + strspn(end, "\r\n");
    return count;
}

char csv_guess_delimiter(const char *text, const char *candidates)
{
    enum { LINES = 50 };
    char best = '\0';
    for (int most = 0; *candidates; candidates++) {
        int lines_with[CSV_MAX_CELLS + 1] = {0};
        const char *line = text;
        for (int i = 0; i < LINES && *line; i++) {
            const int count = count_delimiters(&line, *candidates);
            if (count > 0 && ++lines_with[MIN(count, CSV_MAX_CELLS)] > most) {
                most++;
                best = *candidates;
            }
        }
    }
    return best;
}

void csv_reader_restart(CsvReader *reader, char delimiter)
{
    csv_fini(&reader->parser, NULL, NULL, NULL);
    csv_set_delim(&reader->parser, (unsigned char)delimiter);
    csv_set_delim(&reader->strict, (unsigned char)delimiter);
    reader->row.complete = true;
}

static void take_cell(void *bytes, size_t size, void *context)
{
    CsvReader *reader = context;
    if (reader->cells_seen == CSV_MAX_CELLS) {
        reader->row.count += size > 0;
        return;
    }
    char *cell = reader->text + reader->used;
    if (size > 0)
        memcpy(cell, bytes, size);
    cell[size] = '\0';
    reader->used += size + 1;
    for (char *end = strchr(cell, '\n'); end; end = strchr(end, '\n'))
        *end = ' ';
    cell = text_trim(cell);
    reader->row.cells[reader->cells_seen++] = cell;
    if (*cell)
        reader->row.count = reader->cells_seen;
}

static void end_row(int terminator, void *context)
{
    (void)terminator;
    ((CsvReader *)context)->row.complete = true;
}

static bool fail_open_quote(Error *error)
{
    return FAIL(error, _("a quote (\") is opened here and never closed"));
}

static void begin_row(CsvReader *reader)
{
    csv_fini(&reader->parser, NULL, NULL, NULL);
    csv_fini(&reader->strict, NULL, NULL, NULL);
    reader->row.count = reader->cells_seen = 0;
    reader->fed = reader->used = 0;
    reader->stray_quote = false;
}

static void parse_line(CsvReader *reader, const char *line, size_t size)
{
    reader->row.complete = false;
    memory_require(csv_parse(&reader->parser, line, size, take_cell, end_row, reader) == size &&
                   csv_parse(&reader->parser, "\n", 1, take_cell, end_row, reader) == 1);
    if (!reader->row.complete)
        reader->stray_quote |= csv_parse(&reader->strict, line, size, NULL, NULL, NULL) != size ||
                               csv_parse(&reader->strict, "\n", 1, NULL, NULL, NULL) != 1;
}

const CsvRow *csv_reader_feed(CsvReader *reader, const char *line, Error *error)
{
    const bool fresh = reader->row.complete;
    const size_t size = strlen(line);
    if (fresh)
        begin_row(reader);
    reader->fed += size + 1;
    if (reader->fed <= MAX_LINE_BYTES + 1)
        parse_line(reader, line, size);
    if (reader->stray_quote && fresh) { /* then its quotes are part of the names: "A" Cell */
        begin_row(reader);
        csv_set_quote(&reader->parser, '\0');
        parse_line(reader, line, size);
        csv_set_quote(&reader->parser, CSV_QUOTE);
    }
    if (reader->fed > MAX_LINE_BYTES + 1 || reader->stray_quote)
        fail_open_quote(error);
    else if (reader->row.count > CSV_MAX_CELLS)
        error_set(error, _("has more columns than the limit of %d cards needs"), MAX_CARDS);
    else
        return &reader->row;
    return NULL;
}

bool csv_reader_finish(CsvReader *reader, Error *error)
{
    return reader->row.complete || fail_open_quote(error);
}

const char *csv_cell(const CsvRow *row, int index)
{
    return index >= 0 && index < row->count ? row->cells[index] : "";
}

CsvCount csv_read_count(const char *cell, uint64_t *count)
{
    Label text;
    if (!text_copy(text.text, sizeof text.text, cell))
        return CSV_NO_COUNT;
    text_fold(text.text);
    const size_t digits = strspn(text.text, "0123456789");
    const bool grouped = digits <= 3 && text.text[0] != '0' && !strpbrk(text.text, "eE");
    const bool point_zeros = grouped && strcmp(text.text + digits, ".000") == 0;
    char *out = text.text;
    for (const char *in = text.text; *in; in++)
        if (!grouped || out == text.text || !strchr(",. '", *in) ||
            strspn(in + 1, "0123456789") != 3)
            *out++ = (char)(*in == ',' ? '.' : *in);
    *out = '\0';
    if (out == text.text || is_letter(out[-1]) ||
        !number_read_count(text.text, 0, MAX_TRIALS, count, &(Error){0}))
        return CSV_NO_COUNT;
    return point_zeros ? CSV_THOUSANDS : CSV_COUNT;
}

bool csv_starts_with_error(const char *text)
{
    if (*text != '#')
        return false;
    const size_t length = strspn(text + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    const char after = text[1 + length];
    return (length >= 2 && (after == '!' || after == '?')) || strncmp(text, "#N/A", 4) == 0;
}

static bool is_formula(const char *text)
{
    uint32_t first = unicode_fold(utf8_next(&text));
    return first == '=' || first == '+' || first == '-' || first == '@';
}

void csv_write_text(FILE *stream, const char *text)
{
    GROWING(cell);
    writer_add(&cell, "%s%s", is_formula(text) ? "'" : "", text);
    if (strpbrk(cell.text, "\"" CSV_DELIMITERS))
        csv_fwrite(stream, cell.text, cell.length);
    else
        fputs(cell.text, stream);
}

const char *csv_unguard(const char *text)
{
    return *text == '\'' && is_formula(text + 1) ? text + 1 : text;
}
