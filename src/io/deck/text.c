/* A deck list in plain text. First each line is taken apart, then the list as a whole decides which
 * lines are headings and which numbers are counts, and last the cards go to their sections. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "io/deck/line.h"
#include "io/deck/source.h"

enum { LEAST_MAIN_DECK = 40, MOST_SIDEBOARD = 15, MOST_LEADERS = 2 };

typedef struct {
    DeckLine line;
    int number;
    bool after_blank;
    const Section *section; /* if it is a heading */
    bool ignored;           /* a title, or a line about the deck */
} Entry;

typedef struct {
    DeckSource *source;
    Entry *entries;
    int count;
    int forms[COUNT_LABELLED + 1]; /* how many lines of cards have each */
} List;

static const Section unknown_part = {SECTION_PART, NULL, ""};

static bool is_card(const Entry *entry)
{
    return !entry->section && !entry->ignored;
}

static bool take_lines_apart(List *list)
{
    DeckSource *source = list->source;
    LinePatterns *patterns = line_patterns_create(source->error);
    bool read = patterns != NULL;
    bool after_blank = false;
    for (int i = 0; read && i < source->count; i++) {
        Entry *entry = &list->entries[list->count];
        *entry = (Entry){.number = source->lines[i].number};
        read = deck_line_read(patterns, source->lines[i].text, &entry->line, source->error) ||
               deck_fail_at(source, entry->number);
        /* A rule like "-----" parts blocks as a blank line does. */
        const char *whole = entry->line.whole;
        bool rule = whole[strspn(whole, "-=_*~ ")] == '\0';
        entry->after_blank = after_blank || source->lines[i].after_blank;
        after_blank = rule;
        list->count += !rule;
    }
    line_patterns_free(patterns);
    return read;
}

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

static int lines_named(const List *list, const char *name)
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
        return known->kind != SECTION_PART || lines_named(list, line->name) == 1 ? known : NULL;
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

static bool fail_ambiguous(List *list, const Entry *entry)
{
    const DeckLine *line = &entry->line;
    error_set(list->source->error,
              "in %s, the number could be a count or part of the name; write "
              "'%dx %s' or '1x %s'",
              text_quote(line->whole).text, line->copies, text_shorten(line->name, 30).text,
              text_shorten(line->whole, 30).text);
    return deck_fail_at(list->source, entry->number);
}

/* A bare number is a count where that is how the list is written. */
static bool check_counts(List *list)
{
    const int *forms = list->forms;
    const int after = forms[COUNT_AFTER] + forms[COUNT_LABELLED];
    const bool counts_after = after > forms[COUNT_BEFORE] && after >= forms[COUNT_NONE];
    const bool mostly_bare = forms[COUNT_NONE] > forms[COUNT_MARKED] + forms[COUNT_BEFORE] + after;
    bool noted = false;
    for (const Entry *entry = list->entries; entry < list->entries + list->count; entry++) {
        const DeckLine *line = &entry->line;
        if (!is_card(entry))
            continue;
        bool trailing = line->form == COUNT_AFTER || line->form == COUNT_LABELLED;
        if ((trailing && (!counts_after || lines_named(list, line->name) > 2)) ||
            (counts_after && line->ends_in_number))
            return fail_ambiguous(list, entry);
        if (!noted && line->form == (mostly_bare ? COUNT_BEFORE : COUNT_NONE)) {
            NOTE(&list->source->reading->notes,
                 "line %d, unlike most, has %s count: read as %d of %s", entry->number,
                 mostly_bare ? "a" : "no", line->copies, text_quote(line->name).text);
            noted = true;
        }
    }
    return true;
}

/* With no headings, the second of exactly two blocks is a sideboard if the sizes say so. Returns
 * its first entry, or the end. */
static int find_bare_sideboard(const List *list)
{
    int64_t cards[2] = {0, 0};
    int second = list->count;
    for (int i = 0; i < list->count; i++) {
        const Entry *entry = &list->entries[i];
        bool new_block = entry->after_blank && cards[0] > 0;
        if (entry->section || entry->line.out || (new_block && second < list->count))
            return list->count;
        second = new_block ? i : second;
        cards[second < list->count] += is_card(entry) ? entry->line.copies : 0;
    }
    return cards[0] >= LEAST_MAIN_DECK && cards[1] <= MOST_SIDEBOARD ? second : list->count;
}

/* The section that is being read. */
typedef struct {
    const Section *out; /* NULL in the deck itself */
    int cards;          /* so far in it */
    bool has_parts;     /* like a sideboard that is sorted by type */
} Place;

static void enter_section(Place *place, const Section *section)
{
    if (section->kind == SECTION_OUT || section->kind == SECTION_LEADER)
        *place = (Place){.out = section};
    else if (section->kind == SECTION_PART && place->out && (place->cards == 0 || place->has_parts))
        place->has_parts = true;
    else if (section->kind != SECTION_TOTAL)
        *place = (Place){0};
}

static bool place_card(List *list, Place *place, const Entry *entry, bool in_sideboard)
{
    DeckSource *source = list->source;
    const DeckLine *line = &entry->line;
    if (line->copies > MAX_CARDS) {
        error_set(source->error,
                  "%d copies are more than the limit of %d cards; if the number is "
                  "part of the name, write '1x' before it",
                  line->copies, MAX_CARDS);
        return deck_fail_at(source, entry->number);
    }
    const bool leading = place->out && place->out->kind == SECTION_LEADER;
    if (leading && place->cards > 0 && entry->after_blank) {
        *place = (Place){0};
    } else if (leading && place->cards + line->copies > MOST_LEADERS) {
        error_set(source->error,
                  "cannot tell where the %s ends; put a blank line or the heading "
                  "'Deck' before the deck",
                  place->out->reason);
        return deck_fail_at(source, entry->number);
    }
    place->cards += line->copies;
    const char *out = place->out ? place->out->reason : line->out;
    if (!out && !in_sideboard)
        return deck_keep(source, entry->number, line->name, line->copies);
    deck_skip(source, entry->number, out ? out : "sideboard", line->copies);
    return true;
}

static bool check_total(List *list, const Entry *entry)
{
    const DeckReading *reading = list->source->reading;
    int all = reading->list->cards;
    for (int i = 0; i < reading->skips; i++)
        all += reading->skipped[i].cards;
    const int total = entry->line.copies;
    if (entry->line.form == COUNT_NONE || total == reading->list->cards || total == all)
        return true;
    error_set(list->source->error,
              "the total is given as %d, but the list has %d cards; add what "
              "is missing, or correct this line",
              total, reading->list->cards);
    return deck_fail_at(list->source, entry->number);
}

static bool place_cards(List *list)
{
    const int sideboard = find_bare_sideboard(list);
    const Entry *total = NULL;
    int totals = 0;
    Place place = {0};
    for (int i = 0; i < list->count; i++) {
        const Entry *entry = &list->entries[i];
        if (entry->section)
            enter_section(&place, entry->section);
        else if (!entry->ignored && !place_card(list, &place, entry, i >= sideboard))
            return false;
        if (entry->section && entry->section->kind == SECTION_TOTAL && totals++ == 0)
            total = entry;
    }
    return totals != 1 || check_total(list, total); /* several are the totals of sections */
}

bool deck_text_read(DeckSource *source)
{
    List list = {.source = source, .entries = calloc((size_t)source->count + 1, sizeof(Entry))};
    if (!list.entries)
        return FAIL_MEMORY(source->error);
    bool read = take_lines_apart(&list);
    if (read) {
        find_headings(&list);
        find_title(&list);
        check_heading_numbers(&list);
        read = check_counts(&list) && place_cards(&list);
    }
    free(list.entries);
    return read;
}
