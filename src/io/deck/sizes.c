/* Notes the rules that go by size: blocks that may be a sideboard or another deck, a commander that
 * is not marked, and a stated total. Players know how large their deck is, so size is the check. */
#include <strings.h>

#include "io/deck/source.h"

enum {
    MOST_SIDE_PILES = 31, /* an extra deck, a sideboard and a companion */
    LEAST_SORTED_LINES = 6,
    LARGEST_DECK = 100
};

/* Cards of the deck between two gaps or headings. */
typedef struct {
    DeckLine *first, *end;
    const Section *section; /* of the heading directly above; or NULL */
    int cards;
} CardBlock;

static void apply(DeckLine *first, DeckLine *end, DeckRuleSet rule)
{
    for (DeckLine *line = first; line < end; line++)
        line->rules |= deck_line_usual_cards(line) > 0 ? rule : 0;
}

/* The first block from a line on. It has no cards if there is none. */
static CardBlock block_from(DeckLines lines, DeckLine *line)
{
    while (line < lines.end && deck_line_usual_cards(line) == 0)
        line++;
    DeckLine *end = line < lines.end ? deck_block_end(lines, line) : line;
    return (CardBlock){line, end, line > lines.first ? line[-1].section : NULL,
                       deck_usual_cards(line, end)};
}

static bool may_be_aside(CardBlock block)
{
    return !block.section || block.section == &section_unknown;
}

static bool marks_commander(DeckLines lines)
{
    FOR_EACH_LINE (line, lines)
        if (line->out == heading_find("commander")->reason)
            return true;
    return false;
}

/* MTGO writes the deck, a gap and the sideboard, with no headings. */
static bool is_mtgo_layout(DeckLines lines, CardBlock first, CardBlock second)
{
    for (const DeckLine *line = first.first; line < lines.end; line++)
        if (line->section ? line->section->kind < SECTION_NOTES : line->out && !line->no_cards)
            return false;
    return first.cards >= LEAST_MAIN_DECK && second.cards <= MOST_SIDEBOARD &&
           (may_be_aside(first) || first.section->kind == SECTION_MAIN);
}

static void judge_blocks(DeckLines lines, bool is_text, bool marked)
{
    const int total = deck_usual_cards(lines.first, lines.end);
    const CardBlock first = block_from(lines, lines.first);
    const CardBlock second = block_from(lines, first.end);
    CardBlock last = first;
    DeckLine *after_deck = NULL; /* where the blocks above make a whole deck */
    int cards = first.cards;
    for (CardBlock block = second; block.cards > 0; block = block_from(lines, block.end)) {
        const bool side_piles = block.cards <= MOST_SIDEBOARD && total - cards <= MOST_SIDE_PILES;
        const bool more_decks = total > LARGEST_DECK && total >= 2 * cards;
        if (!after_deck && cards >= LEAST_MAIN_DECK && may_be_aside(block) &&
            (deck_size_is_usual(cards) || cards == first.cards) && (side_piles || more_decks))
            after_deck = block.first;
        cards += block.cards;
        last = block;
    }
    if (second.cards == 0)
        return;
    if (is_text && last.first == second.first && is_mtgo_layout(lines, first, second)) {
        apply(second.first, lines.end, RULE(TWO_BLOCKS));
        return;
    }
    const bool odd = !deck_size_is_usual(total) && (total != 61 || last.cards == 1);
    const bool first_heading = second.section && !first.section && after_deck == second.first;
    if (after_deck && !marked && may_be_aside(last) && (odd || first_heading))
        apply(after_deck, lines.end, RULE(LATER_BLOCKS));
    if (odd && after_deck != last.first && may_be_aside(last) && !marked &&
        deck_size_is_usual(total - last.cards))
        apply(last.first, lines.end, RULE(LAST_BLOCK));
    /* A hero, a leader and a base, or a title like "4 Colour Control". */
    const bool one_line = first.end == first.first + 1 && second.end > second.first + 1;
    const int most = one_line || first.section ? MOST_SIDEBOARD : MOST_LEADERS;
    if (!marked && !marks_commander(lines) && may_be_aside(first) && first.cards <= most &&
        deck_size_is_usual(total - first.cards))
        apply(first.first, first.end, RULE(FIRST_BLOCK));
}

/* Where the lines that may be set aside are enough for a deck, or have a sideboard of their own,
 * they are another deck. Returns its first line, or the end. */
static DeckLine *find_next_deck(DeckLines lines)
{
    const DeckRuleSet below = RULE(SIDEBOARD_GOES_ON) | RULE(BELOW_WHOLE_DECK) |
                              RULE(BELOW_SIDEBOARD) | RULE(LAST_BLOCK) | RULE(LATER_BLOCKS);
    DeckLine *start = lines.first;
    while (start < lines.end && (start->out || !(start->rules & below)))
        start++;
    const CardBlock side = block_from(lines, start);
    if (start < lines.end && (start->rules & RULE(LATER_BLOCKS)) && side.cards <= MOST_SIDEBOARD)
        start = side.end;
    int cards = 0;
    int sideboards[2] = {0, 0};
    FOR_EACH_LINE (line, lines) {
        DeckLine kept = *line;
        kept.rules &= ~below;
        cards += line >= start ? deck_line_usual_cards(&kept) : 0;
        sideboards[line >= start] += line->section == heading_find("sideboard");
    }
    const int above = deck_usual_cards(lines.first, start);
    if (!(sideboards[0] && sideboards[1]) &&
        (MIN(cards, above) < LEAST_MAIN_DECK || deck_size_is_usual(above + cards)))
        return lines.end;
    for (DeckLine *line = start; line < lines.end; line++) {
        line->rules &= ~below;
        line->deck++;
    }
    return start;
}

/* In a list of 100 or 51 with a single copy at either end, one card is probably not shuffled. The
 * order may show which: it is none in particular if all are sorted, and the one that is out of
 * place if the rest are. */
static void judge_leader(DeckLines lines)
{
    DeckLine *ends[2] = {NULL, NULL};
    DeckLine *unsorted = NULL; /* the last line that sorts before the one above it */
    int disorder = 0;
    int card_lines = 0;
    int singles = 0;
    FOR_EACH_LINE (line, lines) {
        if (deck_line_usual_cards(line) == 0)
            continue;
        if (ends[1] && strcasecmp(ends[1]->name, line->name) > 0) {
            unsorted = line;
            disorder++;
        }
        ends[0] = ends[0] ? ends[0] : line;
        ends[1] = line;
        card_lines++;
        singles += deck_line_usual_cards(line) == 1;
    }
    const int cards = deck_usual_cards(lines.first, lines.end);
    if (!ends[0] || (cards != 100 && cards != 51) ||
        (deck_line_usual_cards(ends[0]) > 1 && deck_line_usual_cards(ends[1]) > 1))
        return;
    const bool sorted = card_lines >= LEAST_SORTED_LINES && singles > 1 && disorder <= 1;
    const bool apart = (ends[0]->rules & RULE(FIRST_BLOCK)) ||
                       (ends[1]->rules & RULE(LAST_BLOCK) && ends[1]->after_gap);
    const bool suspect[] = {!apart && !(sorted && (!unsorted || unsorted == ends[1])),
                            !apart && !(sorted && (!unsorted || unsorted == ends[0] + 1))};
    FOR_EACH_LINE (line, lines)
        if (deck_line_usual_cards(line) == 1)
            line->rules |= line == ends[0] && suspect[0]   ? RULE(FIRST_CARD)
                           : line == ends[1] && suspect[1] ? RULE(LAST_CARD)
                                                           : RULE(ANY_SINGLE);
}

/* A total may count the deck, the cards above it, or all. Several are those of sections. */
static void judge_total(DeckLines lines)
{
    DeckLine *total = NULL;
    int totals = 0;
    int all = 0;
    bool right = false;
    FOR_EACH_LINE (line, lines) {
        if (line->section && line->section->kind == SECTION_TOTAL && line->form) {
            totals++;
            total = line;
            right = total->copies == all;
        }
        if (!line->section && !line->no_cards)
            all += line->bare && !line->out ? deck_line_usual_cards(line)
                                            : MIN(line->copies, MAX_CARDS);
    }
    if (totals == 1 && !right && total->copies != all &&
        total->copies != deck_usual_cards(lines.first, lines.end))
        total->rules |= RULE(WRONG_TOTAL);
}

void deck_judge_sizes(DeckSource *source, bool marked)
{
    const DeckLines lines = source->lines;
    DeckLines rest = {lines.end[-1].deck > 0 ? lines.end : lines.first, lines.end};
    for (; rest.first < rest.end && rest.first->deck < MAX_DECKS; rest.first = find_next_deck(rest))
        judge_blocks(rest, source->is_text, marked);
    if (lines.end[-1].deck > 0) {
        apply(lines.first, lines.end, RULE(SEVERAL));
        return;
    }
    if (!marked && !marks_commander(lines))
        judge_leader(lines);
    judge_total(lines);
}
