/* Judges the lines of a plain list that have no count. Each may be a single card, a title, a
 * heading or prose, and its place in the list is the evidence. */
#include <string.h>

#include "io/deck/source.h"

enum { MOST_TITLE_LINES = 3, SENTENCE_WORDS = 4, PLAYING_CARDS = 52 };

/* What the list as a whole is like. */
typedef struct {
    int counted, bare;
    int capitalised, sentences;
    int sections;        /* headings, and blocks of several lines without one */
    bool counts_singles; /* it has a line like "1 Opt" */
} ListStyle;

static bool is_bare(const DeckLine *line)
{
    return line->bare && !line->out && !line->section;
}

static bool is_counted(const DeckLine *line)
{
    return !line->bare && !line->section;
}

static bool is_lower_case(int character)
{
    return character >= 'a' && character <= 'z';
}

/* Names of cards seldom end in a full stop, or have several long words in lower case. */
static bool is_sentence(const DeckLine *line)
{
    int words = 1;
    int lower = 0;
    for (const char *at = strchr(line->whole, ' '); at; at = strchr(at + 1, ' ')) {
        words++;
        lower += is_lower_case(at[1]) && strcspn(at + 1, " ") > strlen("the");
    }
    return (words >= SENTENCE_WORDS && (text_ends_with(line->whole, ".") || lower >= 3)) ||
           text_ends_with(line->whole, "。") || strlen(line->whole) > MAX_NAME_BYTES;
}

static bool starts_block(DeckLines lines, const DeckLine *line)
{
    return line == lines.first || line == lines.end || line->after_gap || line->section ||
           line[-1].section;
}

/* Whether the heading above a block leaves no doubt: it totals the block, or leaves it out. */
static bool is_vouched_for(DeckLines lines, DeckLine *block)
{
    const DeckLine *heading = block - (block > lines.first);
    return heading->section && heading->section->kind != SECTION_TOTAL &&
           (heading->section->reason ||
            (heading->form && heading->out &&
             heading->copies == deck_usual_cards(block, deck_block_end(lines, block))));
}

static ListStyle style_of(DeckLines lines)
{
    ListStyle style = {0};
    for (DeckLine *block = lines.first, *end; block < lines.end; block = end) {
        end = deck_block_end(lines, block);
        const bool vouched = is_vouched_for(lines, block);
        style.sections += block->section
                              ? block->section->kind == SECTION_PART
                              : end > block + 1 && (block == lines.first || !block[-1].section);
        for (const DeckLine *line = block; line < end; line++) {
            style.counted += is_counted(line);
            style.bare += is_bare(line) && !vouched;
            style.sentences += is_bare(line) && !vouched && is_sentence(line);
            style.capitalised += is_counted(line) && !is_lower_case(*line->name);
            style.counts_singles |= is_counted(line) && line->copies == 1;
        }
    }
    return style;
}

static bool is_mostly_bare(const ListStyle *style)
{
    return style->bare - style->sentences > 3 * style->counted || style->counted == 0;
}

/* Counted lines that read like prose, such as "2 wins so far", where the names have capitals.
 * So does a title like "5 Color Control". */
static bool is_counted_prose(const DeckLine *line, const ListStyle *style)
{
    const Label first_word = label_of("%.*s", (int)strcspn(line->name, " "), line->name);
    if (line->form == COUNT_BEFORE && heading_is_among(first_word.text, " color colour "))
        return true;
    return is_counted(line) && 2 * style->capitalised > style->counted &&
           (is_lower_case(*line->name) || is_sentence(line)) &&
           strchr(line->name, ' ') != strrchr(line->name, ' ');
}

/* A list that is mostly names: only a title, a sentence or the first of a block is suspect. */
static DeckRuleSet judge_among_names(DeckLines lines, DeckLine *line, const ListStyle *style)
{
    DeckLine *after_top = deck_block_end(lines, lines.first);
    if (line < after_top && after_top < lines.end && after_top - lines.first <= MOST_TITLE_LINES &&
        (after_top->section || after_top == lines.first + 1))
        return after_top->section ? RULE(TITLE) : RULE(REMARK);
    if (is_sentence(line) && 2 * style->sentences < style->bare)
        return RULE(REMARK);
    const bool opens = line == lines.first || (line->after_gap && !line[-1].section);
    if (opens && style->sections > 1 && !starts_block(lines, line + 1) &&
        style->bare != PLAYING_CARDS && strcmp(line->name, line[1].name) != 0)
        return RULE(FIRST_OF_BLOCK);
    return style->counted > 0 ? RULE(NAMES) : 0;
}

/* Whether nothing but prose stands above a line in its block, and no heading like "Lands". */
static bool opens_block(DeckLines lines, const DeckLine *line)
{
    while (!starts_block(lines, line) && (line[-1].no_cards || line[-1].rules & RULE(PROSE)))
        line--;
    const Section *above = line > lines.first && line[-1].out ? line[-1].section : NULL;
    return above ? above->kind == SECTION_MAIN : line == lines.first || line->after_gap;
}

/* A list that mostly has counts. A line is taken for a heading wherever it could be one. */
static DeckRuleSet judge_among_counts(DeckLines lines, DeckLine *block, DeckLine *line,
                                      const ListStyle *style)
{
    const DeckLine *end = deck_block_end(lines, block);
    const Section *above = block > lines.first ? block[-1].section : NULL;
    const Section *total = heading_find("total");
    bool has_cards = above && above != total;
    bool is_summary = (above == total && !block->after_gap) ||
                      (end < lines.end && end->section == total && !end->after_gap);
    for (const DeckLine *other = block; other < end; other++) {
        has_cards |= is_counted(other) && !is_counted_prose(other, style);
        is_summary |= other->no_cards || (is_bare(other) && is_sentence(other));
    }
    if ((is_summary && !has_cards) || (is_bare(line) && is_sentence(line)))
        return RULE(PROSE);
    if (!is_bare(line))
        return RULE(COUNTED_PROSE);
    if (!has_cards && block == lines.first && end < lines.end)
        return end - block <= MOST_TITLE_LINES ? RULE(TITLE) : RULE(REMARK);
    if (line + 1 < lines.end && is_counted(line + 1) &&
        (line + 1 < end || (end == block + 1 && lines.first->bare)))
        return RULE(HEADING);
    const bool at_top = block == lines.first && deck_usual_cards(block, line) == 0;
    return at_top || !has_cards ? RULE(REMARK) : RULE(STRAY);
}

/* Lines are headings only if all are: each opens a block, or else the list has no gaps and opens
 * with one. Otherwise they may all be single cards, or all but those that open blocks. */
static void confirm_headings(DeckLines lines, const ListStyle *style)
{
    int strays = 0;
    int inside = 0;
    int headings = 0;
    bool gaps = false;
    bool short_section = false;
    DeckLine *first = NULL; /* after any title */
    FOR_EACH_LINE (line, lines) {
        const bool heading = line->rules & RULE(HEADING);
        gaps |= first && line->after_gap && !line[-1].section && !line->section &&
                (heading || is_counted(line));
        first = first || !(heading || (is_counted(line) && !line->out)) ? first : line;
        const bool below_heading = line > lines.first && line[-1].section;
        strays +=
            line->rules & RULE(STRAY) || (heading && below_heading && !opens_block(lines, line));
        headings += heading;
        inside += heading && line != first && !opens_block(lines, line);
        short_section |= heading && (line + 2 == lines.end || !is_counted(line + 2));
    }
    const bool checked =
        style->counts_singles || deck_size_is_usual(deck_usual_cards(lines.first, lines.end));
    const bool tight = first && first->bare && !gaps && (checked || !short_section);
    const bool lone = headings == 1 && first > lines.first && first->bare && first[-1].section;
    const bool confirmed = strays == 0 && !lone && (inside == 0 || tight);
    const DeckRuleSet single =
        strays + inside > 1 && !style->counts_singles ? RULE(SINGLES) : RULE(STRAY);
    const DeckRuleSet unsure = RULE(HEADING) | RULE(STRAY) | (headings > inside ? RULE(REMARK) : 0);
    FOR_EACH_LINE (line, lines) {
        /* Where the headings have a gap below them, the first looks like a title. */
        if (confirmed && line->rules & RULE(TITLE) && line + 1 == first && headings > 0 &&
            !first->bare)
            line->rules ^= RULE(TITLE) | RULE(HEADING);
        const bool alone = starts_block(lines, line) && starts_block(lines, line + 1);
        if (confirmed && line->rules & RULE(HEADING))
            line->section = &section_unknown;
        else if (!confirmed && line->rules & (alone ? unsure & ~RULE(REMARK) : unsure))
            line->rules = (line->rules & ~unsure) |
                          (opens_block(lines, line) ? RULE(FIRST_OF_BLOCK) : 0) | single;
        else if (!confirmed && line->rules & (RULE(REMARK) | RULE(COUNTED_PROSE)))
            line->rules |= single; /* it is no card unless they are */
    }
}

void deck_judge_bare_lines(DeckLines lines)
{
    const ListStyle style = style_of(lines);
    for (DeckLine *block = lines.first, *end; block < lines.end; block = end) {
        end = deck_block_end(lines, block);
        if (is_vouched_for(lines, block))
            continue;
        for (DeckLine *line = block; line < end; line++)
            if (is_mostly_bare(&style) && is_bare(line))
                line->rules |= judge_among_names(lines, line, &style);
            else if (is_bare(line) || is_counted_prose(line, &style))
                line->rules |= judge_among_counts(lines, block, line, &style);
    }
    confirm_headings(lines, &style);
}
