#include "io/deck/outline.h"

#include <string.h>

enum { MOST_TITLE_LINES = 3, SENTENCE_WORDS = 4 };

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
    if (line->out || outline->entries[at].ignored)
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
        return line->decorated ? &section_unknown : NULL;
    const bool followed_by_cards =
        at + 1 < outline->count && outline->entries[at + 1].line.form != line->form;
    return !plain && followed_by_cards && counts_what_follows(outline, at, false) ? &section_unknown
                                                                                  : NULL;
}

static bool is_written_alike(const DeckLine *a, const DeckLine *b)
{
    return a->form == b->form && a->count_first == b->count_first;
}

static bool is_sentence(const DeckLine *line)
{
    int words = 1;
    for (const char *at = line->whole; *at; at++)
        words += *at == ' ';
    return strstr(line->whole, "://") ||
           (words >= SENTENCE_WORDS && text_ends_with(line->whole, "."));
}

/* Closing lines that are written like no card, where one of them totals the cards or is a link. */
static void find_summary(Outline *outline)
{
    const Entry *entries = outline->entries;
    const Entry *model = entries;
    while (model < entries + outline->count && !model->line.count_first)
        model++;
    int first = 0;
    int cards = 0;
    int lines = 0;
    for (int i = (int)(model - entries); i < outline->count; i++) {
        if (is_written_alike(&entries[i].line, &model->line)) {
            cards += MIN(entries[i].line.copies, MAX_CARDS + 1);
            lines++;
            first = i + 1;
        }
    }
    bool sure = false;
    for (const Entry *entry = entries + first; entry < entries + outline->count; entry++) {
        const Section *known = heading_find(entry->line.name);
        if (lines < 2 || (known && (known->kind != SECTION_TOTAL || first == outline->count - 1)))
            return;
        sure |=
            is_sentence(&entry->line) ||
            (entry->line.form != COUNT_NONE && entry->line.copies == cards &&
             (entry->line.form == COUNT_LABELLED || text_starts_with(entry->line.name, "cards")));
    }
    for (int i = first; sure && i < outline->count; i++) {
        outline->entries[i].ignored = true;
        deck_skip(outline->source, entries[i].number, "summary", 0);
    }
}

/* "Lv0キャラ 7枚" over "4x ...": where the cards have their counts first, the lines that have one
 * last are headings, if each of them counts what follows. */
static void find_counted_headings(Outline *outline)
{
    int headings = 0;
    int cards = 0;
    int lines = 0;
    for (int i = outline->count - 1; i >= 0; i--) {
        const Entry *entry = &outline->entries[i];
        const bool heads =
            is_card(entry) && entry->line.form != COUNT_NONE && !entry->line.count_first;
        if (heads && (lines == 0 || (entry->line.copies != cards && entry->line.copies != lines)))
            return;
        headings += heads;
        cards = heads || entry->section
                    ? 0
                    : cards + is_card(entry) * MIN(entry->line.copies, MAX_CARDS + 1);
        lines = heads || entry->section ? 0 : lines + is_card(entry);
    }
    for (Entry *entry = outline->entries; headings > 1 && entry < outline->entries + outline->count;
         entry++) {
        if (is_card(entry) && entry->line.form != COUNT_NONE && !entry->line.count_first) {
            entry->section = &section_unknown;
            deck_skip(outline->source, entry->number, "heading", 0);
        }
    }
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

static bool is_bare(const Entry *entry)
{
    return is_card(entry) && entry->line.form == COUNT_NONE && !entry->line.out;
}

static bool is_above_counted(const Outline *outline, int at)
{
    const Entry *next = &outline->entries[at + 1];
    return at + 1 < outline->count && is_card(next) && next->line.form != COUNT_NONE;
}

/* Where the cards have counts, a line without one above counted ones is a heading, if all such
 * lines are. Inside a block it is more likely a single card, unless the list opens with a heading
 * too. */
static void find_bare_headings(Outline *outline)
{
    int top = 0; /* past any title */
    while (top < MIN(outline->count, MOST_TITLE_LINES) && is_bare(&outline->entries[top]) &&
           !is_above_counted(outline, top))
        top++;
    const bool opens = top < outline->count && is_bare(&outline->entries[top]);
    int bare = 0;
    int counted = 0;
    int parts = 0;
    bool inside = false;
    for (int i = top; i < outline->count; i++) {
        const Entry *entry = &outline->entries[i];
        if (is_bare(entry) && !is_above_counted(outline, i))
            return;
        bare += is_bare(entry);
        counted += is_card(entry) && !is_bare(entry);
        parts += entry->section && entry->section->kind == SECTION_PART;
        inside |= is_bare(entry) && i > top && !entry->after_blank;
    }
    const bool is_title = bare == 1 && opens && outline->entries[top + 1].after_blank;
    if (is_title || counted < bare + top || (inside && !(opens && counted > bare)))
        return;
    for (Entry *entry = outline->entries + top; entry < outline->entries + outline->count;
         entry++) {
        if (!is_bare(entry))
            continue;
        entry->section = &section_unknown;
        outline->forms[COUNT_NONE]--;
        deck_skip(outline->source, entry->number, "heading", 0);
        if (inside || bare + parts == 1)
            NOTE(&outline->source->reading->notes,
                 "line %d has no count, and was taken for a heading; if %s is a card, put 1 before "
                 "it",
                 entry->number, text_quote(entry->line.name).text);
    }
}

static void count_forms(Outline *outline)
{
    bool about = false;
    bool bracketed = false; /* as in an INI file, whose settings are no cards */
    for (Entry *entry = outline->entries; entry < outline->entries + outline->count; entry++) {
        if (entry->section)
            about = entry->section->kind == SECTION_ABOUT;
        else
            about &= !entry->after_blank && entry->line.form != COUNT_BEFORE;
        bracketed = entry->section ? *entry->line.whole == '[' : bracketed;
        entry->ignored |=
            !entry->section &&
            (about || (bracketed && !entry->line.count_first && strchr(entry->line.whole, '=')));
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
    if (end > MOST_TITLE_LINES || !(before_deck || (counted > 0 && loose == end)))
        return;
    for (Entry *entry = outline->entries; entry < outline->entries + end; entry++) {
        entry->ignored = true;
        outline->forms[entry->line.form]--;
        deck_skip(outline->source, entry->number, "title", 0);
    }
}

void outline_find(Outline *outline)
{
    find_summary(outline);
    find_headings(outline);
    find_counted_headings(outline);
    find_kinds_as_cards(outline);
    if (has_footers(outline))
        raise_footers(outline);
    count_forms(outline);
    find_bare_headings(outline);
    find_title(outline);
    check_heading_numbers(outline);
}
