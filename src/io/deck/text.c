/* A deck list in plain text. First each line is taken apart, then the list as a whole decides which
 * lines are headings and which numbers are counts, and last the cards go to their sections. */
#include <stdlib.h>
#include <string.h>

#include "io/deck/outline.h"

enum { LEAST_MAIN_DECK = 40, MOST_SIDEBOARD = 15, MOST_LEADERS = 2 };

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

static bool is_mostly_bare(const List *list)
{
    const int *forms = list->forms;
    return forms[COUNT_NONE] >
           forms[COUNT_MARKED] + forms[COUNT_BEFORE] + forms[COUNT_AFTER] + forms[COUNT_LABELLED];
}

static bool is_lone_count(const DeckLine *line)
{
    const size_t digits = strspn(line->name, "0123456789");
    const char *rest = line->name + digits;
    return line->form == COUNT_NONE && digits > 0 && digits <= 3 &&
           (!*rest || strcmp(rest, "x") == 0);
}

/* A bare number is a count where that is how the list is written. */
static bool check_counts(List *list)
{
    const int *forms = list->forms;
    const int after = forms[COUNT_AFTER] + forms[COUNT_LABELLED];
    const bool counts_after = after > forms[COUNT_BEFORE] && after >= forms[COUNT_NONE];
    for (const Entry *entry = list->entries; entry < list->entries + list->count; entry++) {
        const DeckLine *line = &entry->line;
        if (!is_card(entry))
            continue;
        bool trailing = line->form == COUNT_AFTER || line->form == COUNT_LABELLED;
        if ((trailing && (!counts_after || outline_lines_named(list, line->name) > 2)) ||
            (counts_after && line->ends_in_number))
            return fail_ambiguous(list, entry);
        if (is_lone_count(line) && !is_mostly_bare(list)) {
            error_set(list->source->error, "the count %s has no name after it",
                      text_quote(line->name).text);
            return deck_fail_at(list->source, entry->number);
        }
    }
    return true;
}

/* A line that is not written like the rest may be a remark, or a name that begins with a number. */
static void note_odd_counts(List *list)
{
    const CountForm odd = is_mostly_bare(list) ? COUNT_BEFORE : COUNT_NONE;
    const int others = list->forms[odd] - 1;
    if (others < 0)
        return;
    const Entry *entry = list->entries;
    while (!is_card(entry) || entry->line.form != odd)
        entry++;
    NOTE(&list->source->reading->notes, "line %d, unlike most, has %s count: read as %d of %s%s",
         entry->number, odd == COUNT_NONE ? "no" : "a", entry->line.copies,
         text_quote(entry->line.name).text,
         others ? label_of("; likewise %d more line%s", others, text_plural(others)).text : "");
}

/* "4Opt" on every line, or "稲妻4", may be counts; "2S" and "Card1" are names. */
static void note_joined_numbers(List *list)
{
    const Entry *first = NULL;
    for (const Entry *entry = list->entries; entry < list->entries + list->count; entry++) {
        const char *name = entry->line.name;
        if (!is_card(entry))
            continue;
        if (entry->line.form != COUNT_NONE || !*name ||
            is_digit(*name) == is_digit(name[strlen(name) - 1]))
            return;
        first = first ? first : entry;
    }
    if (first)
        NOTE(&list->source->reading->notes,
             "line %d: read %s as one card, and the rest likewise; write a count like '4 Name'",
             first->number, text_quote(first->line.name).text);
}

/* With no headings, the second of exactly two blocks is a sideboard if the sizes say so. Returns
 * its first entry, or the end. */
static int find_bare_sideboard(const List *list)
{
    int64_t cards[2] = {0, 0};
    int second = list->count;
    bool headed = false;
    for (int i = 0; i < list->count; i++) {
        const Entry *entry = &list->entries[i];
        const bool heads_all = entry->section && entry->section->kind == SECTION_MAIN && !cards[0];
        const bool new_block = entry->after_blank && cards[0] > 0;
        if ((entry->section && !heads_all) || entry->line.out ||
            (new_block && second < list->count))
            return list->count;
        headed |= heads_all;
        second = new_block ? i : second;
        cards[second < list->count] += is_card(entry) ? entry->line.copies : 0;
    }
    const bool like_sideboard = cards[0] >= LEAST_MAIN_DECK && cards[1] <= MOST_SIDEBOARD;
    const bool like_commander = cards[0] <= MOST_LEADERS && cards[1] >= LEAST_MAIN_DECK;
    if (like_sideboard && !headed)
        return second;
    if (second < list->count && (like_sideboard || like_commander))
        NOTE(&list->source->reading->notes,
             "kept the cards on both sides of the gap above line %d; put 'Sideboard' or "
             "'Commander' above any that are not shuffled",
             list->entries[second].number);
    return list->count;
}

/* The section that is being read. */
typedef struct {
    const Section *out; /* NULL in the deck itself */
    int cards;          /* so far in it */
    bool has_parts;     /* like a sideboard that is sorted by type */
} Place;

static void enter_section(List *list, Place *place, const Entry *heading)
{
    const SectionKind kind = heading->section->kind;
    const bool part_of_out = kind == SECTION_PART && place->out;
    if (kind == SECTION_OUT || kind == SECTION_LEADER) {
        *place = (Place){.out = heading->section};
    } else if (part_of_out && (place->cards == 0 || place->has_parts)) {
        place->has_parts = true;
    } else if (kind != SECTION_TOTAL) {
        if (part_of_out && place->out->kind == SECTION_OUT)
            NOTE(&list->source->reading->notes,
                 "line %d was taken to end the %s cards, so those below it are in the deck",
                 heading->number, place->out->reason);
        *place = (Place){0};
    }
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
            enter_section(list, &place, entry);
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
        outline_find(&list);
        note_odd_counts(&list);
        note_joined_numbers(&list);
        read = check_counts(&list) && place_cards(&list);
    }
    free(list.entries);
    return read;
}
