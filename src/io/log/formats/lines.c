/* Logs that are read a line at a time, because the user has said where on it the deck is: after
 * NAME=, before a count, or wherever a pattern matches. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text/number.h"
#include "io/log/format.h"
#include "io/log/words.h"

typedef struct {
    Records records;
    const LogOptions *options;
    Splitter *splitter;
    char *line; /* whose start has been given, and whose deck is still to come */
    bool any_deck;
    char value[MAX_LINE_BYTES + 1];
} LineReader;

static bool is_in_name(char character)
{
    return is_letter(character) || is_digit(character) || character == '_' || character & 0x80;
}

/* What follows NAME=, NAME: or "NAME": in a text, or NULL. */
static const char *find_value(const char *text, const char *name)
{
    for (const char *at = strstr(text, name); at && *name; at = strstr(at + 1, name)) {
        const char *after = at + strlen(name);
        after += strspn(after, "\"' ");
        if ((at == text || !is_in_name(at[-1])) && (*after == '=' || *after == ':'))
            return after + 1 + strspn(after + 1, " \t");
    }
    return NULL;
}

/* A value ends with its bracket or quote, or else where the next NAME= begins. */
static size_t value_length(const char *value)
{
    if (*value == '"' || *value == '\'')
        return 1 + strcspn(value + 1, (char[]){*value, '\0'});
    size_t length = 0;
    for (int depth = 0; *value == '[' && value[length];) {
        depth += (value[length] == '[') - (value[length] == ']');
        length++;
        if (depth == 0)
            return length;
    }
    length = strcspn(value, "=");
    while (value[length] && length > 0 && !strchr(" \t,;|&", value[length]))
        length--;
    return length;
}

/* Cuts the last number off a line. */
static bool cut_count(char *line, uint64_t *times, Error *error)
{
    char *end = line + strlen(line);
    while (end > line && strchr(" \t,;\"})", end[-1]))
        end--;
    char *digits = end;
    while (digits > line && (is_digit(digits[-1]) || digits[-1] == '.' || digits[-1] == '-'))
        digits--;
    *end = '\0';
    if (digits == end)
        return FAIL(error, "does not end in a count, as --counted says");
    if (!number_read_count(digits, 0, MAX_TRIALS, times, error))
        return FAIL_AT(error, "the count");
    while (digits > line && strchr(" \t,;:=->\"", digits[-1]))
        digits--;
    *digits = '\0';
    return true;
}

/* Of a counted log: its last word is no number. */
static bool is_header(const char *line)
{
    const char *end = line + strlen(line);
    while (end > line && strchr(" \t,;\".-", end[-1]))
        end--;
    return end > line && !is_digit(end[-1]) && !strpbrk(line, "[(");
}

static bool fail_here(const LineReader *reader, Error *error)
{
    return lines_fail_at(reader->records.name, lines_number(reader->records.lines), error);
}

static Record *split(LineReader *reader, const char *text, const char *field, Error *error)
{
    const char *value = field ? find_value(text, field) : NULL;
    if (field && !value) {
        error_set(error, "has no %s=", field);
        fail_here(reader, error);
        return NULL;
    }
    if (value) {
        const size_t quote = *value == '"' || *value == '\'';
        const size_t length = value_length(value) - quote;
        text = memcpy(reader->value, value + quote, length);
        reader->value[length] = '\0';
    }
    return splitter_split(reader->splitter, text, reader->records.name,
                          lines_number(reader->records.lines), error);
}

/* Leaves *record NULL for a line that holds no deck. */
static bool read_line(LineReader *reader, char *line, const Record **record, Error *error)
{
    const LogOptions *options = reader->options;
    const bool is_start = options->start_field && !reader->line;
    uint64_t times = 0;
    if (line_is_decoration(line))
        return true;
    if (options->field ? !find_value(line, options->field)
                       : options->counted && !reader->any_deck && is_header(line)) {
        reader->records.skipped++;
        return true;
    }
    if (options->counted && !cut_count(line, &times, error))
        return fail_here(reader, error);
    Record *found = split(reader, line, is_start ? options->start_field : options->field, error);
    if (!found)
        return false;
    found->is_start = is_start;
    found->times = times;
    reader->line = is_start ? line : NULL;
    reader->any_deck |= found->count > 0;
    reader->records.skipped += found->count == 0 && !is_start;
    *record = found->count > 0 || is_start ? found : NULL;
    return true;
}

static bool next(Records *records, const Record **record, Error *error)
{
    LineReader *reader = (LineReader *)records;
    for (*record = NULL; !*record;) {
        char *line = reader->line;
        if (!line && !lines_next(records->lines, &line, error))
            return false;
        if (!line)
            break;
        if (!read_line(reader, line, record, error))
            return false;
    }
    return true;
}

static bool claims(const char *opening, const LogOptions *options)
{
    return options->field ? find_value(opening, options->field) != NULL
                          : options->pattern || options->counted;
}

static void find_fields(const char *opening, LogFields *fields)
{
    for (const char *end = strchr(opening, '='); end; end = strchr(end + 1, '=')) {
        const char *name = end;
        while (name > opening && is_in_name(name[-1]))
            name--;
        const char *line_end = end + strcspn(end, "\r\n");
        const char *next_sign = end + 1 + strcspn(end + 1, "=\r\n");
        int gaps = 0;
        for (const char *at = end + 1; at < next_sign && gaps < 3; at++)
            gaps += strchr(" ,;|", *at) && !strchr(" ,;|", at[-1]);
        if (gaps >= 3 - (next_sign == line_end)) /* it is a list */
            fields_add(fields, name, (size_t)(end - name));
        if (fields->count > 0 && next_sign == line_end)
            break;
    }
}

static Records *open_reader(const LogOptions *options, Splitter *splitter)
{
    LineReader *reader = NEW(LineReader);
    reader->records.next = next;
    reader->options = options;
    reader->splitter = splitter;
    return &reader->records;
}

const LogFormat format_lines = {claims, find_fields, open_reader};
