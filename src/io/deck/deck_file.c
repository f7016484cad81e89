#include "io/deck/deck_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "io/deck/source.h"

static bool store_line(ListSource *source, ListLine line, int *counted)
{
    *counted += !deck_is_plain_comment(line.text) && !deck_is_property(line.text);
    if (*counted > MAX_DECK_LINES)
        return FAIL(source->error,
                    "%s: has over %d lines, far more than the limit of %d cards needs",
                    source->name, MAX_DECK_LINES, MAX_CARDS);
    if ((source->count & (source->count - 1)) == 0) /* full at each power of two */
        source->lines = memory_resize(source->lines, (2 * (size_t)source->count + 1) * sizeof line);
    line.text = memory_text(line.text);
    source->lines[source->count++] = line;
    return true;
}

/* Reads to the end even when it has enough, so that a file past the limit is refused as that. */
static bool store_lines(ListSource *source, Lines *lines)
{
    bool stored = true;
    bool after_blank = false;
    int counted = 0;
    for (char *line = NULL;;) {
        if (!lines_next(lines, &line, source->error))
            return false;
        if (!line)
            return stored;
        const bool blank = line[strspn(line, " \t")] == '\0';
        if (!blank)
            stored = stored &&
                     store_line(source, (ListLine){line, (int)lines_number(lines), after_blank},
                                &counted);
        after_blank = blank;
    }
}

static bool check_form(ListSource *source)
{
    static const struct {
        const char *start, *form;
    } unread[] = {
        {"<!DOCTYPE", "a web page"},
        {"<html", "a web page"},
        {"{\"", "JSON"},
        {"[{", "JSON"},
        {"{\\rtf", "rich text"},
        {"%PDF", "a PDF"},
        {"http://", "a link"},
        {"https://", "a link"},
    };
    const char *first = source->lines[0].text + strspn(source->lines[0].text, " \t");
    const char *form = strcmp(first, "{") == 0 || strcmp(first, "[") == 0 ? "JSON" : NULL;
    for (int i = 0; i < COUNT_OF(unread); i++)
        if (text_starts_with(first, unread[i].start) && (*first != 'h' || source->count == 1))
            form = unread[i].form;
    if (!form)
        return true;
    error_set(source->error,
              "this is %s, which is not read; export the deck as plain text, with "
              "lines like '4 Name', or as CSV",
              form);
    return deck_fail_at(source, source->lines[0].number);
}

static bool read_form(ListSource *source)
{
    static const struct {
        const char *start;
        bool (*read)(ListSource *source);
    } forms[] = {{"<?xml", deck_xml_read},
                 {"<Deck ", deck_xml_read},
                 {"<Deck>", deck_xml_read},
                 {"<cockatrice", deck_xml_read},
                 {"ydke://", deck_code_read}};
    const char *first = source->lines[0].text + strspn(source->lines[0].text, " \t");
    for (int i = 0; i < COUNT_OF(forms); i++)
        if (text_starts_with(first, forms[i].start))
            return forms[i].read(source);
    bool is_table = false;
    return check_form(source) && deck_table_read(source, &is_table) &&
           (is_table || deck_text_read(source));
}

static bool read_cards(ListSource *source)
{
    if (source->count > 0 && !read_form(source))
        return false;
    const DeckReading *reading = source->reading;
    if (reading->list->cards >= MIN_CARDS)
        return true;
    GROWING(told);
    describe_deck_reading(&told, reading);
    return FAIL(source->error, "%s: found %s; a deck needs at least %d, on lines like '4 Name'",
                source->name, told.text, MIN_CARDS);
}

bool deck_file_read(Source file, Arena *arena, DeckReading *reading, Error *error)
{
    reading->notes.count = reading->skips = 0;
    reading->list = deck_list_create(arena);
    Lines *lines = lines_open(file, true, error);
    if (!lines)
        return false;
    ListSource source = {.name = file.name,

                         .reading = reading,
                         .error = error};
    bool read = store_lines(&source, lines);
    reading->encoding = lines_encoding(lines);
    lines_close(lines);
    if (reading->encoding.guessed)
        NOTE(&reading->notes, "read as %s, which is a guess; --encoding names another",
             reading->encoding.label);
    read = read && read_cards(&source);
    for (int i = 0; i < source.count; i++)
        free(source.lines[i].text);
    free(source.lines);
    return read;
}

bool deck_file_load(const char *path, const char *encoding, Arena *arena, DeckReading *reading,
                    Error *error)
{
    const Source file = source_open(path, encoding, error);
    const bool read = file.stream && deck_file_read(file, arena, reading, error);
    source_close(file);
    return read;
}
