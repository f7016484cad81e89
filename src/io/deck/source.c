#include "io/deck/source.h"

#include <string.h>

#include "io/csv.h"

void deck_lines_add(DeckLines *lines, DeckLine line)
{
    const size_t count = lines->first ? (size_t)(lines->end - lines->first) : 0;
    lines->first = memory_grow(lines->first, count, sizeof line);
    lines->first[count] = line;
    lines->end = lines->first + count + 1;
}

const char *deck_keep_text(DeckSource *source, const char *text)
{
    return arena_keep(&source->reading->texts, memory_text(text));
}

DeckLine *deck_add_cards(DeckSource *source, DeckLine place, const char *name, int copies)
{
    place.name = place.whole = deck_keep_text(source, name);
    place.text = place.text ? place.text : place.name;
    place.copies = copies;
    deck_lines_add(&source->lines, place);
    return source->lines.end - 1;
}

DeckLine *deck_add_heading(DeckSource *source, DeckLine place, const char *name)
{
    DeckLine *line = deck_add_cards(source, place, name, 0);
    deck_line_make_heading(line, heading_find(name));
    return line;
}

void deck_add_remark(DeckSource *source, DeckLine place, const char *reason)
{
    deck_lines_add(&source->remarks, (DeckLine){place.number, place.text, .name = "", .whole = "",
                                                .out = reason, .no_cards = true});
}

void deck_line_make_heading(DeckLine *line, const Section *section)
{
    line->section = section ? section : &section_unknown;
    line->out = line->section->kind == SECTION_TOTAL ? N_("total") : N_("heading");
    line->no_cards = true;
}

bool deck_line_is_cost(const DeckLine *line)
{
    return line->form == COUNT_BEFORE && line->copies < 10 &&
           heading_is_among(line->name, " drop drops mana cmc ");
}

int deck_line_usual_cards(const DeckLine *line)
{
    const LineTaken taken = deck_line_taken(line, line->rules ? deck_rules_usual() : 0);
    return MIN(deck_line_cards(line, taken), MAX_CARDS + 1);
}

int deck_usual_cards(DeckLine *first, DeckLine *end)
{
    int cards = 0;
    for (; first < end; first++)
        cards += deck_line_usual_cards(first);
    return cards;
}

DeckLine *deck_block_end(DeckLines lines, DeckLine *line)
{
    do
        line++;
    while (line < lines.end && !line->after_gap && !line->section && !line[-1].section);
    return line;
}

bool deck_line_is_comment(const char *text)
{
    text += strspn(text, " \t");
    /* "#,Name,Qty" heads a spreadsheet, and "#1,Opt,4" may follow. */
    const char *cell_end = *text == '#' ? text + 1 + strspn(text + 1, "0123456789") : text;
    const bool is_row = (*cell_end && strchr(",;\t", *cell_end)) || csv_starts_with_error(text);
    return (*text == '#' && !is_row) || text_starts_with(text, "//");
}

bool deck_fail_at(DeckSource *source, int line)
{
    return lines_fail_at(source->reading->name, (uint64_t)line, source->error);
}
