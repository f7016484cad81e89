#include "io/deck_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/unicode.h"
#include "io/deck/source.h"

/* One tool prints "Boss’s Orders" where another has "Boss's Orders". */
static bool is_same_name(const char *a, const char *b)
{
    while (*a && *b)
        if (unicode_fold(utf8_next(&a)) != unicode_fold(utf8_next(&b)))
            return false;
    return !*a && !*b;
}

static const char *first_spelling(const DeckList *list, const char *name)
{
    for (int i = 0; i < list->names; i++)
        if (is_same_name(list->name[i], name))
            return list->name[i];
    return name;
}

bool deck_keep(DeckSource *source, int line, const char *name, int copies)
{
    if (copies == 0) {
        deck_skip(source, line, "no copies", 0);
        return true;
    }
    DeckList *list = source->reading->list;
    return deck_list_add(list, first_spelling(list, name), copies, source->error) ||
           deck_fail_at(source, line);
}

void deck_skip(DeckSource *source, int line, const char *reason, int cards)
{
    DeckReading *reading = source->reading;
    if (reading->skips == MAX_DECK_LINES)
        return;
    int at = reading->skips++;
    for (; at > 0 && reading->skipped[at - 1].line > line; at--)
        reading->skipped[at] = reading->skipped[at - 1];
    reading->skipped[at] = (Skipped){line, cards, reason};
}

bool deck_fail_at(DeckSource *source, int line)
{
    return lines_fail_at(source->name, (uint64_t)line, source->error);
}

static bool store_line(DeckSource *source, char *text, int number, bool after_blank)
{
    if (source->count == MAX_DECK_LINES)
        return FAIL(source->error,
                    "%s: has over %d lines, far more than the limit of %d cards needs",
                    source->name, MAX_DECK_LINES, MAX_CARDS);
    DeckSourceLine *line = &source->lines[source->count];
    *line = (DeckSourceLine){strdup(text), number, after_blank};
    source->count += line->text != NULL;
    return line->text || FAIL_MEMORY(source->error);
}

/* Reads to the end even when it has enough, so that a file past the limit is refused as that. */
static bool store_lines(DeckSource *source, Lines *lines)
{
    bool stored = true;
    bool after_blank = false;
    for (char *line = NULL;;) {
        if (!lines_next(lines, &line, source->error))
            return false;
        if (!line)
            return stored;
        const int number = (int)lines_number(lines);
        if (line[strspn(line, " \t")] == '\0') {
            after_blank = true;
        } else if (deck_is_plain_comment(line)) {
            continue;
        } else if (deck_is_property(line)) {
            deck_skip(source, number, "about the deck", 0);
        } else {
            stored = stored && store_line(source, line, number, after_blank);
            after_blank = false;
        }
    }
}

static bool check_form(DeckSource *source)
{
    static const struct {
        const char *start, *form;
    } unread[] = {
        {"<?xml", "XML, as in MTGO's .dek"},
        {"<Deck", "XML, as in MTGO's .dek"},
        {"<cockatrice", "XML"},
        {"<!DOCTYPE", "a web page"},
        {"<html", "a web page"},
        {"{\"", "JSON"},
        {"[{", "JSON"},
        {"{\\rtf", "rich text"},
        {"%PDF", "a PDF"},
        {"ydke://", "a deck code"},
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

static bool read_cards(DeckSource *source)
{
    bool is_table = false;
    if (source->count > 0 && !(check_form(source) && deck_table_read(source, &is_table) &&
                               (is_table || deck_text_read(source))))
        return false;
    const DeckReading *reading = source->reading;
    if (reading->list->cards >= MIN_CARDS)
        return true;
    char told[200];
    Writer writer = WRITER(told);
    deck_file_tell(&writer, reading);
    return FAIL(source->error, "%s: found %s; a deck needs at least %d, on lines like '4 Name'",
                source->name, told, MIN_CARDS);
}

bool deck_file_read(Source file, DeckPool *pool, DeckReading *reading, Error *error)
{
    reading->notes.count = reading->skips = 0;
    reading->list = deck_pool_add(pool, error);
    Lines *lines = reading->list ? lines_open(file, true, error) : NULL;
    if (!lines)
        return false;
    DeckSource source = {.name = file.name,
                         .lines = calloc(MAX_DECK_LINES, sizeof(DeckSourceLine)),
                         .reading = reading,
                         .error = error};
    bool read = source.lines ? store_lines(&source, lines) : FAIL_MEMORY(error);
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

bool deck_file_load(const char *path, const char *encoding, DeckPool *pool, DeckReading *reading,
                    Error *error)
{
    if (strcmp(path, "-") == 0)
        return deck_file_read((Source){stdin, "standard input", encoding}, pool, reading, error);
    FILE *stream = file_open(path, error);
    if (!stream)
        return false;
    bool read = deck_file_read((Source){stream, path, encoding}, pool, reading, error);
    fclose(stream);
    return read;
}

void deck_file_tell(Writer *writer, const DeckReading *reading)
{
    const DeckList *list = reading->list;
    const Skipped *skipped = reading->skipped;
    writer_add(writer, "%d card%s, %d name%s", list->cards, text_plural(list->cards), list->names,
               text_plural(list->names));
    const char *joint = "; left out ";
    for (int i = 0; i < reading->skips; i++) {
        int first = 0;
        while (strcmp(skipped[first].reason, skipped[i].reason) != 0)
            first++;
        if (first < i)
            continue;
        int cards = 0;
        int lines = 0;
        for (int j = i; j < reading->skips; j++) {
            if (strcmp(skipped[j].reason, skipped[i].reason) == 0) {
                cards += skipped[j].cards;
                lines++;
            }
        }
        if (cards > 0)
            writer_add(writer, "%s%d %s card%s", joint, cards, skipped[i].reason,
                       text_plural(cards));
        else if (lines > 1)
            writer_add(writer, "%s%d lines (%s)", joint, lines, skipped[i].reason);
        else
            writer_add(writer, "%sline %d (%s)", joint, skipped[i].line, skipped[i].reason);
        joint = ", ";
    }
}
