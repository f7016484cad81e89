#include "io/log/formats/words.h"

#include <string.h>

#include "io/csv.h"
#include "io/log/formats/outside.h"
#include "io/log/formats/scanner.h"
#include "io/log/word.h"

/* Phones put this invisible character after ♥, and computers do not. */
static void drop_emoji_selectors(char *line)
{
    static const char selector[] = "\xef\xb8\x8f";
    const size_t size = strlen(selector);
    for (char *at = strstr(line, selector); at; at = strstr(at, selector))
        memmove(at, at + size, strlen(at + size) + 1);
}

bool line_is_decoration(const char *line)
{
    if (is_digit(*line))
        return false;
    line += strspn(line, " \t");
    return (*line == '#' && !csv_starts_with_error(line)) || strncmp(line, "//", 2) == 0 ||
           strncmp(line, "```", 3) == 0 || !line[strspn(line, "-=_|: ")];
}

static void fold_line(char *line)
{
    text_fold(line);
    drop_emoji_selectors(line);
}

/* `uniq -c` prints a count in seven columns, and one space. */
static size_t length_of_uniq_count(const char *line)
{
    const size_t spaces = *line == ' ' ? strspn(line, " ") : 0;
    const bool is_count =
        spaces > 1 && spaces < 7 && spaces + strspn(line + spaces, "0123456789") == 7;
    return is_count && line[7] == ' ' && !strchr(" ", line[8]) ? 8 : 0;
}

/* Takes the commas out of a count like 41,667 that a tab sets off at either end of the line. */
static void ungroup_count(char *line)
{
    char *last = strrchr(line, '\t');
    char *count = line[outside_number_length(line)] == '\t' ? line : last ? last + 1 : NULL;
    if (!count || !strchr("\t", count[outside_number_length(count)]))
        return;
    for (char *at = count; *at && *at != '\t'; at++)
        if (*at == ',')
            memmove(at, at + 1, strlen(at));
}

/* The full stop that ends a line of this length, or NULL. */
static const char *find_stop(const char *line, size_t length)
{
    while (length > 0 && strchr(" \t,;", line[length - 1]))
        length--;
    const bool is_cut_short = length >= 3 && strncmp(line + length - 3, "...", 3) == 0;
    return length > 0 && line[length - 1] == '.' && !is_cut_short ? line + length - 1 : NULL;
}

/* A few lines may end in a name like "Mime Jr.". */
static bool most_lines_have_stops(const char *text)
{
    int lead = 0;
    for (size_t length = 0; *(text += strspn(text, "\r\n")); text += length) {
        length = strcspn(text, "\r\n");
        lead += find_stop(text, length) ? 1 : -1;
    }
    return lead >= 0;
}

static bool start_line(Scanner *scanner)
{
    Lines *lines = scanner->lines;
    if (!lines)
        return true;
    if (!lines_next(lines, &scanner->at, scanner->error))
        return false;
    char *line = scanner->at;
    if (!line)
        return true;
    scanner->line = lines->number;
    scanner->prefix = line;
    if (lines->converting)
        fold_line(line);
    if (line_is_decoration(line))
        *line = '\0';
    const char *stop = scanner->has_stops ? find_stop(line, strlen(line)) : NULL;
    if (stop)
        line[stop - line] = '\0';
    if (scanner->records.file->options->counted)
        ungroup_count(line);
    if (scanner->depth == 0) {
        scanner->at += length_of_uniq_count(line);
        scanner_clear(scanner);
    }
    return true;
}

static bool next_record(Records *records, Record **record, Error *error)
{
    Scanner *scanner = (Scanner *)records;
    scanner->error = error;
    scanner->complete = false;
    scanner->prefix = scanner->at;
    scanner_clear(scanner);
    while (!scanner->complete) {
        if (!scanner->at && !start_line(scanner))
            return false;
        if (!scanner->at) {
            *record = NULL;
            return scanner->record.count == 0 || (scanner->lines && scanner->lines->interrupted) ||
                   scanner_fail_unclosed(scanner);
        }
        if (!scanner_scan(scanner))
            return false;
    }
    if (scanner->record.separated)
        record_join_spaced(&scanner->record, scanner->spaced);
    const char *count = scanner->record.outside.after;
    if (scanner->lines && records->file->options->counted && *count &&
        word_read_count(count, &(uint64_t){0})) { /* as if without brackets */
        if (!record_add(&scanner->record, count, strlen(count), error))
            return scanner_fail(scanner);
        scanner->record.enclosed = false;
        *scanner->record.outside.after = '\0';
    }
    *record = &scanner->record;
    return true;
}

Records *words_open(LogFile *file, const char *opening)
{
    Scanner *scanner = log_file_add_stage(file, sizeof *scanner, next_record);
    scanner->lines = opening ? file->lines : NULL;
    scanner->has_pairs = opening && !strchr(opening, '[');
    scanner->has_stops = opening && most_lines_have_stops(opening);
    return &scanner->records;
}

Record *words_of_text(Records *words, const char *text, uint64_t line, Error *error)
{
    Scanner *scanner = (Scanner *)words;
    const LogFile *file = words->file;
    Record *record = &scanner->record;
    if (file->pattern) {
        record_begin(record, line);
        record->enclosed = true;
        return pattern_find_cards(file->pattern, text, file->progress, record, error) ||
                       records_fail_at(words, line, error)
                   ? record
                   : NULL;
    }
    scanner->line = line;
    scanner->depth = scanner->lists = 0;
    scanner->after_list = false;
    scanner->at = scanner->text;
    if (!text_copy(scanner->text, MAX_LINE_BYTES + 1, text)) {
        error_set(error, _("has more than the limit of 64 KiB of labels in a deck"));
        records_fail_at(words, line, error);
        return NULL;
    }
    fold_line(scanner->text);
    if (!next_record(words, &record, error))
        return NULL;
    if (!scanner->at || !strchr(scanner->at, '['))
        return &scanner->record;
    error_set(error, _("holds several lists where one deck should be"));
    scanner_fail(scanner);
    return NULL;
}
