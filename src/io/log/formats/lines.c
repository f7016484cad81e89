/* Logs that are read a line at a time, because the user has said where on it the deck is: after
 * NAME=, or wherever a pattern matches. */
#include <string.h>

#include "io/log/formats/format.h"
#include "io/log/formats/outside.h"
#include "io/log/formats/words.h"

typedef struct {
    Records records; /* its source cuts the values into cards */
    char *line;
    const char *deck, *start; /* the next values of the two fields in the line, or NULL */
    bool has_start;           /* that of the next deck has been given */
    char value[MAX_LINE_BYTES + 1];
} LineReader;

static bool is_in_name(char character)
{
    return is_letter(character) || is_digit(character) || character == '_' || character & 0x80;
}

/* What follows NAME=, NAME:, "NAME": or NAME 7: in a text, or NULL. */
static const char *find_value(const char *text, const char *name)
{
    for (const char *at = strstr(text, name); at && *name; at = strstr(at + 1, name)) {
        const char *after = at + strlen(name);
        after += strspn(after, *after == ' ' ? " 0123456789" : "\"' ");
        if ((at == text || !is_in_name(at[-1])) && *after && strchr("=:[", *after))
            return *after == '[' ? after : after + 1 + strspn(after + 1, " \t");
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

/* Reads the value at *value, and steps to the field's next one in the line. */
static Record *read_value(LineReader *reader, const char **value, const char *field, Error *error)
{
    const size_t quote = **value == '"' || **value == '\'';
    const size_t length = value_length(*value) - quote;
    memcpy(reader->value, *value + quote, length);
    reader->value[length] = '\0';
    *value = find_value(*value + quote + length, field);
    return words_of_text(reader->records.source, reader->value, reader->records.file->lines->number,
                         error);
}

static Record *read_field(LineReader *reader, Error *error)
{
    const LogFile *file = reader->records.file;
    const char *start_field = file->options->start_field;
    const char *deck = reader->deck;
    reader->has_start = start_field && !reader->has_start;
    if (reader->has_start && !reader->start) {
        error_set(error, _("has no %s="), start_field);
        lines_fail_at(file->name, file->lines->number, error);
        return NULL;
    }
    Record *record = reader->has_start
                         ? read_value(reader, &reader->start, start_field, error)
                         : read_value(reader, &reader->deck, file->options->field, error);
    if (record) {
        record->is_start = reader->has_start;
        record->enclosed = true;
        outside_read_before(&record->outside, reader->deck ? deck : reader->line, deck);
        outside_read_after(&record->outside, deck + value_length(deck));
    }
    return record;
}

/* A number at an end of the line is outside the deck if it is no part of a card. With
 * --counted it is so in any case, and the last one is preferred. */
static Record *read_matches(LineReader *reader, Error *error)
{
    const LogFile *file = reader->records.file;
    char *line = reader->line;
    char *last = line + strlen(line);
    while (last > line && strchr(" \t,;\"})", last[-1]))
        last--;
    while (last > line && is_digit(last[-1]))
        last--;
    Outside outside = {"", "", ""};
    const bool is_uniq = strncmp(line, "  ", 2) == 0 && is_digit(line[strspn(line, " ")]);
    if (!is_uniq && last > line && strchr(" \t,;:=>\"", last[-1]))
        outside_read_after(&outside, last);
    if (!*outside.after)
        outside_read_before(&outside, line,
                            line + MIN(strlen(line), strspn(line, " 0123456789") + 1));
    *outside.label = '\0';
    if (file->options->counted && *outside.after)
        *last = '\0';
    else if (file->options->counted && *outside.before)
        line = strstr(line, outside.before) + strlen(outside.before);
    Record *record = words_of_text(reader->records.source, line, file->lines->number, error);
    if (!record || record->count == 0)
        return record;
    const bool in_card =
        *outside.after ? strstr(last, record_word(record, record->count - 1)) ||
                             text_ends_with(line, record_word(record, record->count - 1))
                       : text_starts_with(line + strspn(line, " \t("), record_word(record, 0));
    if (file->options->counted || !in_card)
        record->outside = outside;
    return record;
}

static void find_values(LineReader *reader, const LogOptions *options)
{
    reader->deck = options->field ? find_value(reader->line, options->field) : NULL;
    reader->start = options->start_field ? find_value(reader->line, options->start_field) : NULL;
}

static bool next(Records *records, Record **record, Error *error)
{
    LineReader *reader = (LineReader *)records;
    const LogOptions *options = records->file->options;
    for (*record = NULL;; *record = NULL) {
        if (!reader->deck) {
            if (!lines_next(records->file->lines, &reader->line, error))
                return false;
            if (!reader->line)
                return true;
            if (line_is_decoration(reader->line))
                continue;
            find_values(reader, options);
        }
        if (reader->deck || !options->field) {
            *record = reader->deck ? read_field(reader, error) : read_matches(reader, error);
            if (!*record || (*record)->count > 0 || options->start_field)
                return *record != NULL;
        }
        records->file->skipped++;
    }
}

static bool open_reader(LogFile *file, const char *opening)
{
    const char *field = file->options->field;
    if (field ? !find_value(opening, field) : !file->pattern)
        return false;
    log_file_add_stage(file, sizeof(LineReader), next);
    return true;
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

const LogFormat format_lines = {find_fields, open_reader};
