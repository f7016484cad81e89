#include "io/deck/outline.h"

#include <string.h>

static const Section unknown_part = {SECTION_PART, NULL, ""};

/* Whether a line's number counts the cards below it, or their lines, up to the next heading. */
static bool counts_what_follows(const Outline *outline, int at, bool through_parts)
{
    int cards = 0;
    int lines = 0;
    for (const Entry *entry = &outline->entries[at + 1]; entry < outline->entries + outline->count;
         entry++) {
        if (entry->section && !(through_parts && entry->section->kind == SECTION_PART))
            break;
        cards += is_card(entry) ? MIN(entry->line.copies, MAX_CARDS + 1) : 0;
        lines += is_card(entry);
    }
    return lines > 0 &&
           (outline->entries[at].line.copies == cards || outline->entries[at].line.copies == lines);
}

int outline_lines_named(const Outline *outline, const Entry *entry)
{
    int lines = 0;
    for (int i = 0; i < outline->count; i++)
        lines += strcmp(outline->entries[i].key, entry->key) == 0;
    return lines;
}

/* "Land" and "24 Lands" can be cards, and "Ramp (10)" can be a heading. A number that counts the
 * lines below it settles the doubt. */
static const Section *section_of(const Outline *outline, int at)
{
    const DeckLine *line = &outline->entries[at].line;
    const Section *known = heading_find(line->name);
    const bool plain = !line->decorated && line->form != COUNT_LABELLED;
    if (line->out)
        return NULL;
    if (known && (!plain || known->kind == SECTION_TOTAL))
        return known;
    if (known && line->form == COUNT_NONE)
        return known->kind != SECTION_PART ||
                       outline_lines_named(outline, &outline->entries[at]) == 1
                   ? known
                   : NULL;
    if (known)
        return counts_what_follows(outline, at, known->kind == SECTION_MAIN) ? known : NULL;
    if (line->form == COUNT_NONE)
        return line->decorated ? &unknown_part : NULL;
    const bool followed_by_cards =
        at + 1 < outline->count && outline->entries[at + 1].line.form != line->form;
    return !plain && followed_by_cards && counts_what_follows(outline, at, false) ? &unknown_part
                                                                                  : NULL;
}

static void find_headings(Outline *outline)
{
    for (int i = outline->count - 1; i >= 0;
         i--) /* upwards, since a heading looks at what follows */
        outline->entries[i].section = section_of(outline, i);
}

/* "Lands: 17" and "Spells: 23" with nothing below them are the deck itself. */
static void find_kinds_as_cards(Outline *outline)
{
    for (const Entry *entry = outline->entries; entry < outline->entries + outline->count; entry++)
        if (!entry->section || entry->section->kind != SECTION_PART ||
            entry->line.form == COUNT_NONE)
            return;
    for (int i = 0; i < outline->count; i++)
        outline->entries[i].section = NULL;
}

/* Whether the list ends in a heading, and every heading counts the cards above it. */
static bool has_footers(const Outline *outline)
{
    int cards = 0;
    for (const Entry *entry = outline->entries; entry < outline->entries + outline->count;
         entry++) {
        if (entry->section && (entry->line.form != COUNT_LABELLED || entry->line.copies != cards))
            return false;
        cards = entry->section ? 0 : cards + MIN(entry->line.copies, MAX_CARDS + 1);
    }
    return outline->count > 0 && outline->entries[outline->count - 1].section;
}

/* Japanese tournament lists put "-サイドボード(15)-" below its cards. */
static void raise_footers(Outline *outline)
{
    for (int i = 0, first = 0; i < outline->count; i++) {
        if (!outline->entries[i].section)
            continue;
        const Entry footer = outline->entries[i];
        memmove(&outline->entries[first + 1], &outline->entries[first],
                (size_t)(i - first) * sizeof footer);
        outline->entries[first] = footer;
        first = i + 1;
    }
}

static bool heads_block(const Outline *outline, int at)
{
    const Entry *next = &outline->entries[at + 1];
    return (at == 0 || outline->entries[at].after_blank) && at + 1 < outline->count &&
           is_card(next) && !next->after_blank && next->line.form != COUNT_NONE;
}

/* A player's own categories, like "Ramp": there are several blocks under a bare word, and every
 * other line has a count. */
static void find_categories(Outline *outline)
{
    int blocks = 0;
    for (int i = 0; i < outline->count; i++) {
        const Entry *entry = &outline->entries[i];
        if (entry->line.form != COUNT_NONE || entry->ignored)
            continue;
        if (is_card(entry) && !heads_block(outline, i))
            return;
        blocks += is_card(entry) || (entry->section && entry->section->kind == SECTION_PART);
    }
    for (int i = 0; blocks > 1 && i < outline->count; i++) {
        Entry *entry = &outline->entries[i];
        if (is_card(entry) && entry->line.form == COUNT_NONE) {
            entry->section = &unknown_part;
            outline->forms[COUNT_NONE]--;
            deck_skip(outline->source, entry->number, "heading", 0);
        }
    }
}

static void count_forms(Outline *outline)
{
    bool about = false;
    for (Entry *entry = outline->entries; entry < outline->entries + outline->count; entry++) {
        if (entry->section)
            about = entry->section->kind == SECTION_ABOUT;
        else
            about &= !entry->after_blank && entry->line.form != COUNT_BEFORE;
        entry->ignored = about && !entry->section;
        outline->forms[entry->line.form] += is_card(entry);
    }
}

static void check_heading_numbers(Outline *outline)
{
    for (int i = 0; i < outline->count; i++) {
        const Entry *entry = &outline->entries[i];
        if (entry->section && entry->section->kind <= SECTION_PART &&
            entry->line.form != COUNT_NONE && entry->line.copies > 0 &&
            !counts_what_follows(outline, i, entry->section->kind == SECTION_MAIN))
            NOTE(
                &outline->source->reading->notes,
                "line %d says %d, which is not the number of cards below it; is the list complete?",
                entry->number, entry->line.copies);
        const Section *named = is_card(entry) ? heading_find(entry->line.name) : NULL;
        if (named && named->kind == SECTION_OUT)
            NOTE(&outline->source->reading->notes,
                 "line %d was read as cards named %s; if it is a heading, drop its number",
                 entry->number, text_quote(entry->line.name).text);
    }
}

/* Lines without a count above a list in which every card has one, and set apart from it. */
static void find_title(Outline *outline)
{
    int length = 0;
    int end = 0;
    for (; length < outline->count && is_card(&outline->entries[length]); length++) {
        CountForm form = outline->entries[length].line.form;
        if (form != COUNT_NONE && form != COUNT_AFTER && form != COUNT_LABELLED)
            break;
        const Entry *next = &outline->entries[length + 1];
        if (length + 1 < outline->count && (next->after_blank || next->section))
            end = length + 1;
    }
    const int counted = outline->forms[COUNT_MARKED] + outline->forms[COUNT_BEFORE];
    const int loose =
        outline->forms[COUNT_NONE] + outline->forms[COUNT_AFTER] + outline->forms[COUNT_LABELLED];
    const bool before_deck = end > 0 && outline->entries[end].section &&
                             outline->entries[end].section->kind == SECTION_MAIN;
    if (end > 3 || !(before_deck || (counted > 0 && loose == end)))
        return;
    for (Entry *entry = outline->entries; entry < outline->entries + end; entry++) {
        entry->ignored = true;
        outline->forms[entry->line.form]--;
        deck_skip(outline->source, entry->number, "title", 0);
    }
}

void outline_find(Outline *outline)
{
    find_headings(outline);
    find_kinds_as_cards(outline);
    if (has_footers(outline))
        raise_footers(outline);
    count_forms(outline);
    find_title(outline);
    find_categories(outline);
    check_heading_numbers(outline);
}
