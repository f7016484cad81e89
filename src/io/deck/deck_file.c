#include "io/deck/deck_file.h"

#include <stdlib.h>
#include <string.h>

#include "io/deck/source.h"

static bool load_lines(DeckSource *source, Source file)
{
    Lines *lines = lines_open(file, true, source->error);
    char *text = NULL;
    bool read = lines != NULL;
    for (bool gap = false; read && (read = lines_next(lines, &text, source->error)) && text;) {
        const bool blank = text[strspn(text, " \t")] == '\0' || text_starts_with(text, "```");
        if (!blank)
            deck_lines_add(
                &source->file,
                (DeckLine){(int)lines->number, deck_keep_text(source, text), .after_gap = gap});
        gap = blank;
    }
    if (read)
        source->reading->encoding = lines->encoding;
    lines_close(lines);
    return read;
}

static bool refuse_other_forms(DeckSource *source)
{
    static const struct {
        const char *start;
        bool alone;
        const char *what;
    } forms[] = {
        {"<!DOCTYPE", false, N_("this is a web page")}, {"<html", false, N_("this is a web page")},
        {"{\\rtf", false, N_("this is rich text")},     {"%PDF", false, N_("this is a PDF")},
        {"http", true, N_("this is only a link")},      {"AAE", true, N_("this is only a code")},
    };
    const DeckLine *first = source->file.first;
    for (int i = 0; i < COUNT_OF(forms); i++) {
        if (text_starts_with(first->text + strspn(first->text, " \t"), forms[i].start) &&
            (!forms[i].alone || first + 1 == source->file.end)) {
            error_set(source->error, _("%s; export the deck as text, with lines like '4 Name'"),
                      _(forms[i].what));
            return deck_fail_at(source, first->number);
        }
    }
    return true;
}

static bool check_length(DeckSource *source, DeckLines lines)
{
    return lines.end - lines.first <= MAX_DECK_LINES ||
           FAIL(source->error,
                _("%s: has over %d lines, far more than the limit of %d cards needs"),
                source->reading->name, MAX_DECK_LINES, MAX_CARDS);
}

static bool read_format(DeckSource *source)
{
    static bool (*const readers[])(DeckSource *, bool *) = {
        deck_xml_read, deck_json_read, deck_ydke_read, deck_hearthstone_read, deck_table_read};
    bool found = false;
    for (int i = 0; i < COUNT_OF(readers) && !found; i++)
        if (!readers[i](source, &found))
            return false;
    return found ? check_length(source, source->lines)
                 : check_length(source, source->file) && deck_text_read(source);
}

static bool read_cards(DeckSource *source)
{
    if (!refuse_other_forms(source) || !read_format(source))
        return false;
    FOR_EACH_LINE (line, source->lines)
        line->out = line->out || line->copies > 0 ? line->out : N_("no copies");
    if (source->lines.first)
        deck_judge_sizes(source, deck_judge_sections(source));
    return true;
}

static int compare_places(const void *a, const void *b)
{
    const DeckLine *lines[] = {a, b};
    return lines[0]->number != lines[1]->number ? lines[0]->number - lines[1]->number
                                                : lines[0]->order - lines[1]->order;
}

/* Gives the reading every line, in the order of the file. */
static void hand_over_lines(DeckSource *source)
{
    DeckReading *reading = source->reading;
    FOR_EACH_LINE (remark, source->remarks)
        deck_lines_add(&source->lines, *remark);
    FOR_EACH_LINE (line, source->lines)
        line->order = reading->count++;
    reading->lines = source->lines.first ? source->lines.first : NEW(DeckLine);
    qsort(reading->lines, (size_t)reading->count, sizeof(DeckLine), compare_places);
    free(source->file.first);
    free(source->remarks.first);
}

DeckReading *deck_file_read(Source file, Error *error)
{
    DeckReading *reading = NEW(DeckReading);
    DeckSource source = {.reading = reading, .error = error};
    reading->name = deck_keep_text(&source, file.name);
    const bool read = load_lines(&source, file) && (!source.file.first || read_cards(&source));
    hand_over_lines(&source);
    if (reading->encoding.guessed)
        notes_add(&reading->notes, _("read as %s, which is a guess; --encoding names another"),
                  reading->encoding.label);
    if (read)
        return reading;
    deck_reading_free(reading);
    return NULL;
}
