/* Walks down a list and notes what each heading says of the cards below it: that they are the deck,
 * a part of it, a sideboard or the like, or another deck. */
#include <string.h>

#include "io/deck/source.h"

enum { SMALLEST_DECK = 30, COMMANDER_DECK = 99 };

typedef struct {
    DeckSource *source;
    DeckLine *deck_start;
    int deck, cards;      /* of the present deck so far */
    const DeckLine *main; /* its heading, or NULL */
    bool named;           /* it has a heading like "Red deck" instead */
    bool has_parts;       /* headings have divided it */
    const DeckLine *zone; /* the heading of the sideboard or the like that is being read */
    int zone_cards;
    bool zone_has_parts;
    /* For the cards that come next: */
    const char *out, *group;
    DeckRuleSet rules;
} SectionWalk;

static bool names_a_deck(const DeckLine *line)
{
    const Label title = heading_title(line->name);
    return line->section == &section_unknown &&
           (text_ends_with(title.text, " deck") || text_ends_with(title.text, "デッキ"));
}

/* Where a heading's section ends. That of a deck takes in its parts. */
static DeckLine *end_of_section(DeckLines lines, DeckLine *heading)
{
    const bool is_deck = heading->section->kind == SECTION_MAIN || names_a_deck(heading);
    DeckLine *line = heading + 1;
    while (line < lines.end && (!line->section || (is_deck && line->section->kind == SECTION_PART &&
                                                   !names_a_deck(line))))
        line++;
    return line;
}

/* Whether a heading's number counts the cards below it, or their lines, up to any gap. */
static bool number_is_right(DeckLines lines, DeckLine *heading)
{
    const DeckLine *end = end_of_section(lines, heading);
    int cards = 0;
    int card_lines = 0;
    for (const DeckLine *line = heading + 1; line < end; line++) {
        cards += line->out && !line->section ? MIN(line->copies, MAX_CARDS)
                                             : deck_line_usual_cards(line);
        card_lines += !line->section;
        if ((line + 1 == end || line[1].after_gap || line[1].section) &&
            (heading->copies == cards || heading->copies == card_lines))
            return true;
    }
    return heading->copies == 0;
}

static void enter_deck(SectionWalk *walk, DeckLine *heading)
{
    const bool marks = heading->section->kind == SECTION_MAIN;
    const bool again =
        walk->main ? strcmp(walk->main->name, heading->name) == 0 : walk->named && !marks;
    const bool another = walk->cards >= SMALLEST_DECK || (walk->cards > 0 && again);
    for (DeckLine *line = walk->deck_start; marks && !another && line < heading; line++) {
        if (deck_line_usual_cards(line) > 0) {
            line->no_cards = line->bare;
            line->out = line->bare ? N_("title") : N_("set-aside");
        }
    }
    *walk = (SectionWalk){.source = walk->source,
                          .deck_start = another ? heading : walk->deck_start,
                          .deck = walk->deck + another,
                          .cards = marks || another ? 0 : walk->cards,
                          .main = marks ? heading : NULL,
                          .named = !marks};
}

static Label group_of(const DeckLine *heading)
{
    return heading_title(deck_line_is_cost(heading) ? heading->whole : heading->name);
}

/* Leaves a zone, or a part of the deck, at a gap or at a heading like "Ramp" or "Lands". */
static void enter_part(SectionWalk *walk, DeckLine *line)
{
    const DeckLine *main = walk->main;
    const bool unknown = line->section == &section_unknown;
    const bool zone_out = walk->zone && walk->zone->section->kind != SECTION_LEADER;
    const bool past_zone = walk->cards > 0 && ((zone_out && !line->encloses) || walk->rules);
    const bool direct = main && !walk->has_parts && walk->cards > 0;
    const bool closed = main && walk->cards > 0 &&
                        (main->encloses ? direct : main->form && main->copies == walk->cards);
    const bool whole = main ? direct && walk->cards >= LEAST_MAIN_DECK
                            : !walk->has_parts && walk->cards == COMMANDER_DECK;
    const bool may_be_whole = unknown && direct && walk->cards >= SMALLEST_DECK;
    walk->out = closed && unknown ? N_("set-aside") : NULL;
    if (past_zone && !line->section)
        walk->rules = RULE(SIDEBOARD_GOES_ON);
    else if ((unknown && whole) || (past_zone && deck_size_is_usual(walk->cards)))
        walk->rules = RULE(BELOW_WHOLE_DECK);
    else
        walk->rules = past_zone || may_be_whole ? RULE(BELOW_SIDEBOARD) : 0;
    walk->has_parts |= line->section && !walk->out && !(walk->rules & RULE(BELOW_WHOLE_DECK));
    walk->zone = NULL;
    walk->group = line->section ? deck_keep_text(walk->source, group_of(line).text) : NULL;
}

static void take_heading(SectionWalk *walk, DeckLine *heading)
{
    const DeckLines lines = walk->source->lines;
    const SectionKind kind = heading->section->kind;
    const int cards = deck_usual_cards(heading + 1, end_of_section(lines, heading));
    const bool in_zone = walk->zone && walk->zone->section->kind == SECTION_OUT;
    if (kind <= SECTION_PART && !in_zone && heading->form == COUNT_LABELLED &&
        !number_is_right(lines, heading))
        heading->rules |= RULE(WRONG_SUBTOTAL);
    if (heading->section->reason) {
        walk->zone = heading;
        walk->zone_cards = 0;
        walk->zone_has_parts = false;
        walk->out = heading->section->reason;
        walk->rules = 0;
    } else if (names_a_deck(heading) && cards <= MOST_SIDEBOARD &&
               2 * cards < deck_usual_cards(lines.first, lines.end)) {
        walk->zone = NULL;
        walk->out = NULL;
        walk->rules = RULE(SMALL_DECK);
    } else if (kind == SECTION_MAIN || names_a_deck(heading)) {
        if (cards > 0 || !walk->main)
            enter_deck(walk, heading);
    } else if (in_zone && !heading->encloses && (walk->zone_cards == 0 || walk->zone_has_parts)) {
        walk->zone_has_parts = true; /* like a sideboard that is sorted by type */
    } else if (kind == SECTION_PART && walk->rules != RULE(SMALL_DECK)) {
        enter_part(walk, heading);
    }
}

/* A commander's section ends at a gap. Where there is none, it ends after a card or two. */
static void take_leader(SectionWalk *walk, DeckLine *line)
{
    DeckLine *end = deck_block_end(walk->source->lines, line);
    const int stated = walk->zone->form ? walk->zone->copies : 0;
    if (walk->zone_cards < stated || (walk->zone_cards == 0 && line->copies == 1) ||
        walk->zone_cards + deck_usual_cards(line, end) <= MAX(stated, MOST_LEADERS))
        return;
    line->rules |= line->copies == 1 && !stated ? RULE(PARTNER) : 0;
    enter_part(walk, line);
}

static void take_cards(SectionWalk *walk, DeckLine *line)
{
    const DeckLine *zone = walk->zone;
    const bool unfinished = zone && zone->form && walk->zone_cards < zone->copies;
    const bool after_notes = zone && zone->section->kind == SECTION_NOTES && !line->bare &&
                             walk->cards == 0 && !zone->encloses;
    if (zone && (after_notes || (line->after_gap && walk->zone_cards > 0 && !line[-1].section &&
                                 !unfinished && !zone->encloses && !walk->zone_has_parts)))
        enter_part(walk, line);
    else if (zone && zone->section->kind == SECTION_LEADER && !zone->encloses)
        take_leader(walk, line);
    walk->zone_cards += line->bare ? 1 : MIN(line->copies, MAX_CARDS);
    line->no_cards |= walk->zone && walk->zone->section->kind == SECTION_NOTES;
    line->out = walk->out ? walk->out : line->out;
    line->rules |= walk->rules;
    line->group = walk->group;
    walk->cards += deck_line_usual_cards(line);
}

bool deck_judge_sections(DeckSource *source)
{
    SectionWalk walk = {.source = source, .deck_start = source->lines.first};
    FOR_EACH_LINE (line, source->lines) {
        if (line->section)
            take_heading(&walk, line);
        else
            take_cards(&walk, line);
        line->deck += walk.deck;
    }
    return walk.main != NULL;
}
