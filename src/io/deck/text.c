/* A deck list in plain text. First each line is taken apart, then the list as a whole decides which
 * lines are headings and which numbers are counts, and last the cards go to their sections. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text/unicode.h"
#include "io/deck/outline.h"
#include "io/deck/zones.h"

enum { LEAST_MAIN_DECK = 40, MOST_SIDEBOARD = 15, MOST_LEADERS = 2 };

static bool take_lines_apart(Outline *outline)
{
    ListSource *source = outline->source;
    bool read = true;
    bool after_blank = false;
    for (int i = 0; read && i < source->count; i++) {
        Entry *entry = &outline->entries[outline->count];
        *entry = (Entry){.number = source->lines[i].number};
        read = deck_line_read(source->lines[i].text, &entry->line, source->error) ||
               deck_fail_at(source, entry->number);
        /* A rule like "-----" parts blocks as a blank line does. */
        const char *whole = entry->line.whole;
        bool rule = whole[strspn(whole, "-=_*~ ")] == '\0';
        entry->after_blank = after_blank || source->lines[i].after_blank;
        after_blank = rule;
        if (!rule)
            outline->entries[outline->count++].key = name_key(entry->line.name);
    }

    return read;
}

static bool fail_ambiguous(Outline *outline, const Entry *entry)
{
    const DeckLine *line = &entry->line;
    error_set(outline->source->error,
              "in %s, the number could be a count or part of the name; write "
              "'%dx %s' or '1x %s'",
              text_quote(line->whole).text, line->copies, text_shorten(line->name, 30).text,
              text_shorten(line->whole, 30).text);
    return deck_fail_at(outline->source, entry->number);
}

static bool is_mostly_bare(const Outline *outline)
{
    const int *forms = outline->forms;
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
static bool check_counts(Outline *outline)
{
    const int *forms = outline->forms;
    const int after = forms[COUNT_AFTER] + forms[COUNT_LABELLED];
    const bool counts_after = after > forms[COUNT_BEFORE] && after >= forms[COUNT_NONE];
    for (const Entry *entry = outline->entries; entry < outline->entries + outline->count;
         entry++) {
        const DeckLine *line = &entry->line;
        if (!is_card(entry))
            continue;
        bool trailing = line->form == COUNT_AFTER || line->form == COUNT_LABELLED;
        if ((trailing && (!counts_after || outline_lines_named(outline, entry) > 2)) ||
            (counts_after && line->ends_in_number))
            return fail_ambiguous(outline, entry);
        if (is_lone_count(line) && !is_mostly_bare(outline)) {
            error_set(outline->source->error, "the count %s has no name after it",
                      text_quote(line->name).text);
            return deck_fail_at(outline->source, entry->number);
        }
    }
    return true;
}

/* A line that is not written like the rest may be a remark, or a name that begins with a number. */
static void note_odd_counts(Outline *outline)
{
    const CountForm odd = is_mostly_bare(outline) ? COUNT_BEFORE : COUNT_NONE;
    const int others = outline->forms[odd] - 1;
    if (others < 0)
        return;
    const Entry *entry = outline->entries;
    while (!is_card(entry) || entry->line.form != odd)
        entry++;
    NOTE(&outline->source->reading->notes, "line %d, unlike most, has %s count: read as %d of %s%s",
         entry->number, odd == COUNT_NONE ? "no" : "a", entry->line.copies,
         text_quote(entry->line.name).text,
         others ? label_of("; likewise %d more line%s", others, text_plural(others)).text : "");
}

/* "4Opt" on every line, or "稲妻4", may be counts; "2S" and "Card1" are names. */
static void note_joined_numbers(Outline *outline)
{
    const Entry *first = NULL;
    for (const Entry *entry = outline->entries; entry < outline->entries + outline->count;
         entry++) {
        const char *name = entry->line.name;
        if (!is_card(entry))
            continue;
        if (entry->line.form != COUNT_NONE || !*name ||
            is_digit(*name) == is_digit(name[strlen(name) - 1]))
            return;
        first = first ? first : entry;
    }
    if (first)
        NOTE(&outline->source->reading->notes,
             "line %d: read %s as one card, and the rest likewise; write a count like '4 Name'",
             first->number, text_quote(first->line.name).text);
}

/* With no headings, the second of exactly two blocks is a sideboard if the sizes say so. Returns
 * its first entry, or the end. */
static int find_bare_sideboard(const Outline *outline)
{
    int64_t cards[2] = {0, 0};
    int second = outline->count;
    bool headed = false;
    for (int i = 0; i < outline->count; i++) {
        const Entry *entry = &outline->entries[i];
        const bool heads_all = entry->section && entry->section->kind == SECTION_MAIN && !cards[0];
        const bool new_block = entry->after_blank && cards[0] > 0;
        if ((entry->section && !heads_all) || entry->line.out ||
            (new_block && second < outline->count))
            return outline->count;
        headed |= heads_all;
        second = new_block ? i : second;
        cards[second < outline->count] += is_card(entry) ? entry->line.copies : 0;
    }
    const bool like_sideboard = cards[0] >= LEAST_MAIN_DECK && cards[1] <= MOST_SIDEBOARD;
    const bool like_commander = cards[0] <= MOST_LEADERS && cards[1] >= LEAST_MAIN_DECK;
    if (like_sideboard && headed && second < outline->count)
        NOTE(&outline->source->reading->notes,
             "took the cards below the gap above line %d for a sideboard; if they are shuffled "
             "too, close the gap",
             outline->entries[second].number);
    if (like_sideboard)
        return second;
    if (second < outline->count && like_commander)
        NOTE(&outline->source->reading->notes,
             "kept the cards on both sides of the gap above line %d; put 'Sideboard' or "
             "'Commander' above any that are not shuffled",
             outline->entries[second].number);
    return outline->count;
}

/* The section that is being read. */
typedef struct {
    const Section *out; /* NULL in the deck itself */
    int cards;          /* so far in it */
    bool has_parts;     /* like a sideboard that is sorted by type */
    Label group;        /* that its heading makes, or empty */
} Place;

static void enter_section(Outline *outline, Place *place, const Entry *heading)
{
    const SectionKind kind = heading->section->kind;
    const bool part_of_out = kind == SECTION_PART && place->out;
    if (kind == SECTION_OUT || kind == SECTION_LEADER) {
        *place = (Place){.out = heading->section};
    } else if (part_of_out && (place->cards == 0 || place->has_parts)) {
        place->has_parts = true;
    } else if (kind != SECTION_TOTAL) {
        if (part_of_out && place->out->kind == SECTION_OUT)
            NOTE(&outline->source->reading->notes,
                 "line %d was taken to end the %s cards, so those below it are in the deck",
                 heading->number, place->out->reason);
        *place = (Place){.group = kind == SECTION_PART ? heading_title(heading->line.name)
                                                       : (Label){""}};
    }
}

static bool place_card(Outline *outline, Place *place, const Entry *entry, bool in_sideboard)
{
    ListSource *source = outline->source;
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
    if (out || in_sideboard) {
        deck_skip(source, entry->number, out ? out : "sideboard", line->copies);
        return true;
    }
    if (!deck_keep(source, entry->number, line->name, line->copies))
        return false;
    deck_tag(source, line->name, place->group.text);
    deck_tag(source, line->name, line->tags);
    return true;
}

static bool check_total(Outline *outline, const Entry *entry)
{
    const DeckReading *reading = outline->source->reading;
    int all = reading->list->cards;
    for (int i = 0; i < reading->skips; i++)
        all += reading->skipped[i].cards;
    const int total = entry->line.copies;
    if (entry->line.form == COUNT_NONE || total == reading->list->cards || total == all)
        return true;
    error_set(outline->source->error,
              "the total is given as %d, but the list has %d cards; add what "
              "is missing, or correct this line",
              total, reading->list->cards);
    return deck_fail_at(outline->source, entry->number);
}

static bool place_cards(Outline *outline)
{
    const int sideboard = find_bare_sideboard(outline);
    const Entry *total = NULL;
    int totals = 0;
    Place place = {0};
    for (int i = 0; i < outline->count; i++) {
        const Entry *entry = &outline->entries[i];
        if (entry->section)
            enter_section(outline, &place, entry);
        else if (!entry->ignored && !place_card(outline, &place, entry, i >= sideboard))
            return false;
        if (entry->section && entry->section->kind == SECTION_TOTAL && totals++ == 0)
            total = entry;
    }
    return totals != 1 || check_total(outline, total); /* several are the totals of sections */
}

bool deck_text_read(ListSource *source)
{
    Outline outline = {.source = source,
                       .entries = memory_new((size_t)source->count + 1, sizeof(Entry))};
    bool read = take_lines_apart(&outline);
    if (read) {
        outline_find(&outline);
        zones_find(&outline);
        note_odd_counts(&outline);
        note_joined_numbers(&outline);
        read = check_counts(&outline) && place_cards(&outline);
    }
    for (int i = 0; i < outline.count; i++)
        free(outline.entries[i].key);
    free(outline.entries);
    return read;
}
