#include "io/deck/outline.h"

#include <string.h>
#include <strings.h>

static const Section unknown_part = {SECTION_PART, NULL, ""};

/* Whether a line's number counts the cards below it, or their lines, up to the next heading. */
static bool counts_what_follows(const List *list, int at, bool through_parts)
{
    int cards = 0;
    int lines = 0;
    for (const Entry *entry = &list->entries[at + 1]; entry < list->entries + list->count;
         entry++) {
        if (entry->section && !(through_parts && entry->section->kind == SECTION_PART))
            break;
        cards += is_card(entry) ? MIN(entry->line.copies, MAX_CARDS + 1) : 0;
        lines += is_card(entry);
    }
    return lines > 0 &&
           (list->entries[at].line.copies == cards || list->entries[at].line.copies == lines);
}

int outline_lines_named(const List *list, const char *name)
{
    int lines = 0;
    for (int i = 0; i < list->count; i++)
        lines += strcasecmp(list->entries[i].line.name, name) == 0;
    return lines;
}

/* "Land" and "24 Lands" can be cards, and "Ramp (10)" can be a heading. A number that counts the
 * lines below it settles the doubt. */
static const Section *section_of(const List *list, int at)
{
    const DeckLine *line = &list->entries[at].line;
    const Section *known = heading_find(line->name);
    const bool plain = !line->decorated && line->form != COUNT_LABELLED;
    if (line->out)
        return NULL;
    if (known && (!plain || known->kind == SECTION_TOTAL))
        return known;
    if (known && line->form == COUNT_NONE)
        return known->kind != SECTION_PART || outline_lines_named(list, line->name) == 1 ? known
                                                                                         : NULL;
    if (known)
        return counts_what_follows(list, at, known->kind == SECTION_MAIN) ? known : NULL;
    if (line->form == COUNT_NONE)
        return line->decorated ? &unknown_part : NULL;
    const bool followed_by_cards =
        at + 1 < list->count && list->entries[at + 1].line.form != line->form;
    return !plain && followed_by_cards && counts_what_follows(list, at, false) ? &unknown_part
                                                                               : NULL;
}

static void find_headings(List *list)
{
    for (int i = list->count - 1; i >= 0; i--) /* upwards, since a heading looks at what follows */
        list->entries[i].section = section_of(list, i);
}

/* "Lands: 17" and "Spells: 23" with nothing below them are the deck itself. */
static void find_kinds_as_cards(List *list)
{
    for (const Entry *entry = list->entries; entry < list->entries + list->count; entry++)
        if (!entry->section || entry->section->kind != SECTION_PART ||
            entry->line.form == COUNT_NONE)
            return;
    for (int i = 0; i < list->count; i++)
        list->entries[i].section = NULL;
}

/* Whether the list ends in a heading, and every heading counts the cards above it. */
static bool has_footers(const List *list)
{
    int cards = 0;
    for (const Entry *entry = list->entries; entry < list->entries + list->count; entry++) {
        if (entry->section && (entry->line.form != COUNT_LABELLED || entry->line.copies != cards))
            return false;
        cards = entry->section ? 0 : cards + MIN(entry->line.copies, MAX_CARDS + 1);
    }
    return list->count > 0 && list->entries[list->count - 1].section;
}

/* Japanese tournament lists put "-サイドボード(15)-" below its cards. */
static void raise_footers(List *list)
{
    for (int i = 0, first = 0; i < list->count; i++) {
        if (!list->entries[i].section)
            continue;
        const Entry footer = list->entries[i];
        memmove(&list->entries[first + 1], &list->entries[first],
                (size_t)(i - first) * sizeof footer);
        list->entries[first] = footer;
        first = i + 1;
    }
}

static bool heads_block(const List *list, int at)
{
    const Entry *next = &list->entries[at + 1];
    return (at == 0 || list->entries[at].after_blank) && at + 1 < list->count && is_card(next) &&
           !next->after_blank && next->line.form != COUNT_NONE;
}

/* A player's own categories, like "Ramp": there are several blocks under a bare word, and every
 * other line has a count. */
static void find_categories(List *list)
{
    int blocks = 0;
    for (int i = 0; i < list->count; i++) {
        const Entry *entry = &list->entries[i];
        if (entry->line.form != COUNT_NONE || entry->ignored)
            continue;
        if (is_card(entry) && !heads_block(list, i))
            return;
        blocks += is_card(entry) || (entry->section && entry->section->kind == SECTION_PART);
    }
    for (int i = 0; blocks > 1 && i < list->count; i++) {
        Entry *entry = &list->entries[i];
        if (is_card(entry) && entry->line.form == COUNT_NONE) {
            entry->section = &unknown_part;
            list->forms[COUNT_NONE]--;
            deck_skip(list->source, entry->number, "heading", 0);
        }
    }
}

static void count_forms(List *list)
{
    bool about = false;
    for (Entry *entry = list->entries; entry < list->entries + list->count; entry++) {
        if (entry->section)
            about = entry->section->kind == SECTION_ABOUT;
        else
            about &= !entry->after_blank && entry->line.form != COUNT_BEFORE;
        entry->ignored = about && !entry->section;
        list->forms[entry->line.form] += is_card(entry);
    }
}

static void check_heading_numbers(List *list)
{
    for (int i = 0; i < list->count; i++) {
        const Entry *entry = &list->entries[i];
        if (entry->section && entry->section->kind <= SECTION_PART &&
            entry->line.form != COUNT_NONE && entry->line.copies > 0 &&
            !counts_what_follows(list, i, entry->section->kind == SECTION_MAIN))
            NOTE(
                &list->source->reading->notes,
                "line %d says %d, which is not the number of cards below it; is the list complete?",
                entry->number, entry->line.copies);
        const Section *named = is_card(entry) ? heading_find(entry->line.name) : NULL;
        if (named && named->kind == SECTION_OUT)
            NOTE(&list->source->reading->notes,
                 "line %d was read as cards named %s; if it is a heading, drop its number",
                 entry->number, text_quote(entry->line.name).text);
    }
}

/* Lines without a count above a list in which every card has one, and set apart from it. */
static void find_title(List *list)
{
    int length = 0;
    int end = 0;
    for (; length < list->count && is_card(&list->entries[length]); length++) {
        CountForm form = list->entries[length].line.form;
        if (form != COUNT_NONE && form != COUNT_AFTER && form != COUNT_LABELLED)
            break;
        const Entry *next = &list->entries[length + 1];
        if (length + 1 < list->count && (next->after_blank || next->section))
            end = length + 1;
    }
    const int counted = list->forms[COUNT_MARKED] + list->forms[COUNT_BEFORE];
    const int loose =
        list->forms[COUNT_NONE] + list->forms[COUNT_AFTER] + list->forms[COUNT_LABELLED];
    const bool before_deck =
        end > 0 && list->entries[end].section && list->entries[end].section->kind == SECTION_MAIN;
    if (end > 3 || !(before_deck || (counted > 0 && loose == end)))
        return;
    for (Entry *entry = list->entries; entry < list->entries + end; entry++) {
        entry->ignored = true;
        list->forms[entry->line.form]--;
        deck_skip(list->source, entry->number, "title", 0);
    }
}

void outline_find(List *list)
{
    find_headings(list);
    find_kinds_as_cards(list);
    if (has_footers(list))
        raise_footers(list);
    count_forms(list);
    find_title(list);
    find_categories(list);
    check_heading_numbers(list);
}
