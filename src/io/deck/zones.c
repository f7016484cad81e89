#include "io/deck/zones.h"

#include <string.h>

enum { LEAST_WHOLE_DECK = 40 };

static bool is_part(const Entry *entry)
{
    return entry->section && entry->section->kind == SECTION_PART;
}

static bool is_another_deck(const Entry *entry)
{
    return entry->section == &section_unknown && heading_names_a_deck(entry->line.name);
}

/* From a heading, or for -1 from the top, down to the next one or else through any parts. */
static int cards_under(const Outline *outline, int at, bool through_parts)
{
    int cards = 0;
    for (const Entry *entry = outline->entries + (at + 1);
         entry < outline->entries + outline->count; entry++) {
        if (entry->section && !(through_parts && is_part(entry) && !is_another_deck(entry)))
            break;
        cards += is_card(entry) ? MIN(entry->line.copies, MAX_CARDS + 1) : 0;
    }
    return cards;
}

/* The heading that names the deck itself, or else the largest of the decks; -1 is the top. */
static int find_main(const Outline *outline)
{
    int largest = -1;
    for (int i = 0; i < outline->count; i++) {
        const Entry *entry = &outline->entries[i];
        if (entry->section && entry->section->kind == SECTION_MAIN &&
            cards_under(outline, i, true) > 0)
            return i;
        if (is_another_deck(entry) &&
            cards_under(outline, i, true) > cards_under(outline, largest, true))
            largest = i;
    }
    return largest;
}

/* Whether the cards directly under it are a deck by themselves, so no later heading can add to it.
 * Forge's [Main] always is. */
static bool is_whole(const Outline *outline, int main)
{
    const DeckLine *line = &outline->entries[main].line;
    const int cards = cards_under(outline, main, false);
    return cards > 0 && outline->entries[main].section->kind == SECTION_MAIN &&
           (*line->whole == '[' ||
            (line->form == COUNT_NONE ? cards >= LEAST_WHOLE_DECK : cards == line->copies));
}

static void set_aside(Outline *outline, int at)
{
    Entry *entry = &outline->entries[at];
    const int cards = cards_under(outline, at, false);
    entry->section = &section_set_aside;
    if (cards > 0 && *entry->line.whole != '[')
        NOTE(&outline->source->reading->notes,
             "set aside the %d card%s under %s on line %d; if they are shuffled too, delete that "
             "heading",
             cards, text_plural(cards), text_quote(heading_title(entry->line.name).text).text,
             entry->number);
}

void zones_find(Outline *outline)
{
    const int main = find_main(outline);
    bool ended = main >= 0 && is_whole(outline, main);
    for (int i = 0; i < outline->count; i++) {
        Entry *entry = &outline->entries[i];
        const bool unknown = entry->section == &section_unknown;
        if (i == main) {
            entry->section = heading_find("deck");
        } else if (i < main ? is_part(entry) : is_another_deck(entry) || (unknown && ended)) {
            set_aside(outline, i);
            ended |= i > main;
        }
    }
}
