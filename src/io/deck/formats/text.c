/* Deck lists in plain text. Each line is taken apart, and then the list as a whole shows which
 * lines are headings and which numbers are counts. */
#include <string.h>

#include "io/deck/source.h"

enum { LONGEST_HEADING = 30 /* columns */, LEAST_NUMBERED_LINES = 5 };

/* Whether a comment heads the lines below it, like "// Sideboard", "## Ramp" or "// 8 Ramp". */
static bool is_heading(const DeckSource *source, const DeckLine *comment)
{
    const bool at_top = comment->form && (!source->lines.first || source->lines.end[-1].section);
    const bool opens_block = (comment->after_gap || at_top) && comment + 1 < source->file.end &&
                             !comment[1].after_gap && !deck_line_is_comment(comment[1].text);
    return heading_find(comment->name) || text_ends_with(comment->name, " deck") ||
           text_starts_with(comment->text, "## ") || text_starts_with(comment->text, "### ") ||
           (opens_block && text_width(comment->name) <= LONGEST_HEADING);
}

/* Comments and lines like "-----" go to the remarks, and pass on any gap above them. */
static bool take_lines_apart(DeckSource *source)
{
    bool gap = false;
    bool outside = false; /* in the notes or the sideboard, where any text may stand */
    FOR_EACH_LINE (line, source->file) {
        const bool parsed = deck_line_parse(line, &source->reading->texts, source->error);
        const bool comment = deck_line_is_comment(line->text);
        const bool ruler = !line->text[strspn(line->text, "-=_*~ \t,;")];
        const bool is_title =
            !source->lines.first && line + 1 < source->file.end && line[1].after_gap;
        const Section *section = heading_find(line->name);
        const char *remark = ruler || (comment && !is_heading(source, line)) ? N_("comment")
                             : heading_is_property(line->whole)              ? N_("about the deck")
                             : !parsed && (outside || is_title)              ? N_("remark")
                                                                             : NULL;
        if (!remark && strstr(line->name, "://")) {
            line->out = N_("remark");
            line->no_cards = true;
            line->form = COUNT_NONE;
        }
        line->encloses = *line->whole == '[';
        outside =
            section ? section->kind == SECTION_NOTES || section->kind == SECTION_OUT : outside;
        line->after_gap |= gap;
        gap = ruler || (remark && line->after_gap);
        if (!remark && !parsed && !comment)
            return deck_fail_at(source, line->number);
        if (remark)
            deck_add_remark(source, *line, remark);
        else
            deck_lines_add(&source->lines, *line);
        if (!remark && comment)
            deck_line_make_heading(source->lines.end - 1, section);
    }
    return true;
}

/* Whether a line's number totals the cards next to it, up to a gap or a heading. `step` is 1 for
 * those below and -1 for those above. */
static bool totals(DeckLines lines, const DeckLine *total, int step)
{
    const Section *known = heading_find(total->name);
    int cards = 0;
    for (const DeckLine *line = total; line != (step > 0 ? lines.end - 1 : lines.first);) {
        if (cards > total->copies || (step < 0 && line->after_gap) ||
            (step > 0 && !known && cards > 0 && line[1].after_gap) ||
            (cards == total->copies && step > 0 && (line[1].after_gap || line[1].out)))
            break;
        line += step;
        if (line->section &&
            !(known && known->kind == SECTION_MAIN && line->section->kind == SECTION_PART))
            break;
        cards += line->section ? 0 : MIN(line->copies, MAX_CARDS + 1);
    }
    return total->form && cards > 0 && cards == total->copies;
}

static int lines_named(DeckLines lines, const char *name)
{
    int count = 0;
    FOR_EACH_LINE (line, lines)
        count += strcmp(line->name, name) == 0;
    return count;
}

static bool is_total(const DeckLine *line, const Section *known)
{
    return line->form &&
           ((known && known->kind == SECTION_TOTAL) ||
            (line->form == COUNT_LABELLED && text_starts_with(line->name, "total ")) ||
            text_starts_with(line->name, "cards ("));
}

/* "Land" and "24 Lands" can be cards, and "Ramp (10)" can be a heading. */
static void find_heading(DeckLines lines, DeckLine *line)
{
    const Section *known = heading_find(line->name);
    const bool marked = line->decorated || line->form == COUNT_LABELLED;
    const bool is_kind_of_card =
        known && known->kind == SECTION_PART && lines_named(lines, line->name) > 1;
    const bool unlike_next = line + 1 < lines.end && line[1].form != line->form;
    const bool count_first_below = unlike_next && !line[1].after_gap && !line[1].out &&
                                   (line[1].form == COUNT_BEFORE || line[1].form == COUNT_X_BEFORE);
    const bool counts_after =
        (line->form == COUNT_X_AFTER || line->form == COUNT_AFTER) &&
        (line == lines.first || line->after_gap || line[-1].form != line->form);
    if (deck_line_is_cost(line) && (line->decorated || lines_named(lines, line->name) > 1)) {
        deck_line_make_heading(line, NULL);
    } else if (is_total(line, known)) {
        deck_line_make_heading(line, heading_find("total"));
    } else if (known ? marked || known == heading_find("sideboard") ||
                           (!line->form && !is_kind_of_card)
                     : marked && (!line->form || (unlike_next && totals(lines, line, 1)))) {
        deck_line_make_heading(line, known);
    } else if ((known || (counts_after && count_first_below)) && totals(lines, line, 1)) {
        line->section = known ? known : &section_unknown;
        line->rules |= RULE(SUBTOTALS);
    }
}

/* Some tournament lists put "24 Lands" or "-サイドボード(15)-" below the cards that it totals. Each
 * such line is moved up, to become their heading. */
static void raise_footers(DeckLines lines)
{
    DeckLine *first = lines.first;
    bool headed = false;
    FOR_EACH_LINE (line, lines) {
        const Section *known = line->out && !line->section ? NULL : heading_find(line->name);
        if (line->after_gap && line > first && !headed)
            first = line;
        const DeckLines above = {first, line + 1};
        const bool ends_block = line + 1 == lines.end || line[1].after_gap;
        const bool footer = known && !is_total(line, known) && (!headed || ends_block) &&
                            totals(above, line, -1) && !(headed && totals(lines, line, 1));
        if (footer) {
            DeckLine heading = *line;
            deck_line_make_heading(&heading, known);
            if (heading.form == line[-1].form && !heading.decorated) {
                heading.out = NULL;
                heading.rules |= RULE(SUBTOTALS);
            }
            memmove(first + 1, first, (size_t)(line - first) * sizeof heading);
            heading.after_gap = first->after_gap;
            first[1].after_gap = false;
            *first = heading;
        }
        headed = !footer && (headed || known || line->section);
        first = footer || known || line->section ? line + 1 : first;
    }
}

static void find_headings(DeckLines lines)
{
    bool only_kinds = true; /* "Lands: 17" and "Spells: 23" are the deck itself */
    FOR_EACH_LINE (line, lines) {
        const Section *known = heading_find(line->name);
        only_kinds &= known && known->kind == SECTION_PART && line->form;
    }
    if (only_kinds)
        return;
    raise_footers(lines);
    int subtotals = 0;
    for (DeckLine *line = lines.end; line > lines.first;) {
        line--; /* upwards, since a heading depends on the lines below it */
        if (!line->out && !line->section)
            find_heading(lines, line);
        subtotals += line->section && line->form;
    }
    FOR_EACH_LINE (line, lines)
        if (subtotals == 1 && (line->rules & RULE(SUBTOTALS)) &&
            line->section->kind == SECTION_PART)
            line->rules = RULE(ONE_SUBTOTAL);
}

/* "8 Ramp" above "4 Elf" and "4 Ox" may be chance, but hardly at the top of most blocks. */
static void find_block_totals(DeckLines lines)
{
    int blocks = 0;
    int totalled = 0;
    FOR_EACH_LINE (line, lines) {
        const bool opens = line == lines.first || line->after_gap;
        blocks += opens;
        if (opens && !line->section && totals(lines, line, 1) && line[1].copies < line->copies)
            line->rules |= RULE(FIRST_OF_BLOCK);
        totalled += line->rules == RULE(FIRST_OF_BLOCK);
    }
    FOR_EACH_LINE (line, lines)
        if (totalled < 2 || 2 * totalled <= blocks)
            line->rules &= ~RULE(FIRST_OF_BLOCK);
}

/* A number without an "x" is a count where that is how the list is written. */
static void find_counts(DeckLines lines)
{
    int forms[COUNT_JOINED + 1] = {0};
    int cards = 0;
    int numbered = 0;   /* lines like "Card 1", "Card 2" and "Card 3" */
    bool ranked = true; /* like "1 Opt", "2 Shock", "3 Island" */
    FOR_EACH_LINE (line, lines) {
        if (line->section || line->out)
            continue;
        forms[line->form]++;
        ranked &= ++cards == line->copies && line->form == COUNT_BEFORE;
        numbered += line->form >= COUNT_AFTER && lines_named(lines, line->name) > 2;
    }
    const int after = forms[COUNT_AFTER] + forms[COUNT_LABELLED];
    const bool are_names = 2 * numbered > cards;
    const bool counts_after = !are_names && after >= forms[COUNT_NONE] &&
                              after >= forms[COUNT_X_AFTER] &&
                              after > forms[COUNT_BEFORE] + forms[COUNT_X_BEFORE];
    const bool odd_before =
        counts_after || forms[COUNT_NONE] > cards / 2 || (ranked && cards >= LEAST_NUMBERED_LINES);
    FOR_EACH_LINE (line, lines) {
        if (line->section)
            continue;
        const bool joined = line->form == COUNT_JOINED;
        line->bare = !line->form || joined || (line->form >= COUNT_AFTER && !counts_after);
        if (line->form == COUNT_BEFORE && odd_before)
            line->rules |= RULE(COUNT_AMONG_NAMES);
        if (line->bare && line->form && !are_names &&
            (!joined || 2 * forms[COUNT_JOINED] > cards)) {
            line->rules |= RULE(NUMBER_IN_NAME);
        } else if (line->bare && line->form) {
            line->name = line->whole;
            line->copies = 1;
        }
    }
}

static bool is_only_a_count(DeckLines lines, const DeckLine *line)
{
    if (line == lines.end)
        return false;
    const char *number = line->whole + (*line->whole == 'x');
    const size_t digits = strspn(number, "0123456789");
    return digits >= 1 && digits <= 2 && !number[digits + (number[digits] == 'x')];
}

/* A table that is copied from a web page may come with each cell on a line of its own. */
static bool check_lone_counts(DeckSource *source)
{
    const DeckLines lines = source->lines;
    const DeckLine *first = NULL;
    int counts = 0;
    FOR_EACH_LINE (line, lines) {
        if (!is_only_a_count(lines, line))
            continue;
        if (is_only_a_count(lines, line + 1))
            return true; /* these are cards, like the 2 and 3 of a suit */
        first = counts++ ? first : line;
    }
    if (counts < 2 || 3 * counts < lines.end - lines.first)
        return true;
    error_set(source->error,
              _("has a count by itself; put each on the line of its card, as in '4 Name'"));
    return deck_fail_at(source, first->number);
}

/* "Sideboard: 3 Smash" may be the heading of the lines below it too. */
static void follow_marked_lines(DeckLines lines)
{
    bool below = false;
    FOR_EACH_LINE (line, lines) {
        const Label prefix = label_of("%.*s", (int)strcspn(line->text, ":0123456789"), line->text);
        const Section *section = heading_find(prefix.text);
        below &= !line->after_gap && !line->section;
        line->rules |= below && !line->out ? RULE(BELOW_SIDEBOARD) : 0;
        below |= line->out && !line->section && section && section->kind == SECTION_OUT;
    }
}

bool deck_text_read(DeckSource *source)
{
    source->is_text = true;
    if (!take_lines_apart(source) || !check_lone_counts(source))
        return false;
    if (source->lines.first) {
        find_headings(source->lines);
        find_block_totals(source->lines);
        find_counts(source->lines);
        deck_judge_bare_lines(source->lines);
        follow_marked_lines(source->lines);
    }
    return true;
}
