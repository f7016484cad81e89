#include "io/deck/doubts.h"

#include <stdlib.h>
#include <string.h>

#include "base/text/unicode.h"

enum { ALL_DECKS = -1, MOST_SIZES_OFFERED = 4, MOST_DOUBTS_TOLD = 3 };

/* One way to read the list. */
typedef struct {
    DeckRuleSet answers;
    int deck;
    int cards;
    uint64_t digest; /* of how its lines are taken */
    int overruled;   /* how many usual answers it changes that were not in doubt */
    int rivals;      /* other ways that give as many cards, and overrule no more */
    bool exists;
} DeckChoice;

static LineTaken taken_by(const DeckLine *line, const DeckChoice *choice)
{
    const bool other_deck = choice->deck != ALL_DECKS && line->deck != choice->deck;
    return other_deck ? TAKEN_OUT : deck_line_taken(line, choice->answers);
}

static int size_by(const DeckReading *reading, DeckRuleSet answers)
{
    int cards = 0;
    for (const DeckLine *line = reading->lines; line < reading->lines + reading->count; line++)
        cards += MIN(deck_line_cards(line, deck_line_taken(line, answers)), MAX_CARDS + 1);
    return cards;
}

static DeckRuleSet rules_in_use(const DeckReading *reading)
{
    DeckRuleSet rules = 0;
    for (const DeckLine *line = reading->lines; line < reading->lines + reading->count; line++) {
        const bool open = !line->out && line->removed < (line->bare ? 1 : line->copies);
        rules |= open ? line->rules : line->rules & (RULE(WRONG_SUBTOTAL) | RULE(WRONG_TOTAL));
    }
    /* Whatever the user leaves out is taken to be the commander. */
    return reading->edited ? rules & ~(RULE(FIRST_CARD) | RULE(LAST_CARD) | RULE(ANY_SINGLE))
                           : rules;
}

static DeckRuleSet find_doubts(const DeckReading *reading)
{
    const DeckRuleSet usual = deck_rules_usual();
    const int cards = size_by(reading, usual);
    const DeckRuleSet in_use = rules_in_use(reading);
    /* A usual size says little if two wrong guesses may cancel out, or one more card fits too. */
    const DeckRuleSet guesses = in_use & (RULE(REMARK) | RULE(FIRST_OF_BLOCK) | RULE(SINGLES));
    const bool fits = deck_size_is_usual(cards) && __builtin_popcount(guesses) <= 1 &&
                      !((guesses & RULE(REMARK)) && deck_size_is_usual(cards + 1));
    DeckRuleSet doubts = 0;
    for (DeckRuleSet rest = in_use; rest; rest &= rest - 1) {
        const DeckRuleSet rule = rest & -rest;
        const int other = size_by(reading, usual ^ rule);
        const bool other_fits = other != cards && deck_size_is_usual(other);
        const bool asks[] = {[IF_ONLY_OTHER_FITS] = other_fits && !fits,
                             [IF_OTHER_FITS] = other_fits,
                             [UNLESS_ONLY_IT_FITS] = other_fits || !fits,
                             [ALWAYS] = true};
        doubts |= asks[deck_rules[__builtin_ctz(rule)].asks] ? rule : 0;
    }
    return doubts;
}

/* Reads the lines in one way, and keeps that in `by_size` unless a better one is there. */
static void try_choice(const DeckReading *reading, DeckChoice choice, DeckChoice *by_size)
{
    for (int i = 0; i < reading->count; i++) {
        const DeckLine *line = &reading->lines[i];
        const LineTaken taken = taken_by(line, &choice);
        const int cards = MAX(deck_line_cards(line, taken) - line->removed, 0);
        choice.cards = MIN(choice.cards + cards, MAX_CARDS + 1);
        choice.digest = choice.digest * 1000003 + (cards > 0 ? taken : TAKEN_OUT);
    }
    DeckChoice *best = &by_size[choice.cards];
    if (!best->exists || choice.overruled < best->overruled)
        *best = choice;
    else if (choice.overruled == best->overruled && choice.digest != best->digest)
        best->rivals++;
}

/* Tries every answer to the `open` rules, on each deck of the file and on all together. */
static void try_choices(const DeckReading *reading, DeckRuleSet open, DeckChoice *by_size)
{
    int decks = 0;
    for (int i = 0; i < reading->count; i++)
        decks = MAX(decks, reading->lines[i].deck + 1);
    open &= ~deck_rules_of_kind(WHETHER_RIGHT);
    for (int deck = decks > 1 ? ALL_DECKS : 0; deck < MIN(decks, MAX_DECKS); deck++) {
        DeckRuleSet changed = 0;
        do {
            const int overruled = __builtin_popcount(changed & ~reading->doubts);
            const bool both_ends = (changed & RULE(FIRST_CARD)) && (changed & RULE(LAST_CARD));
            if (overruled <= 1 && !both_ends)
                try_choice(reading,
                           (DeckChoice){deck_rules_usual() ^ changed, deck, .exists = true,
                                        .overruled = overruled + (deck == ALL_DECKS)},
                           by_size);
            changed = (changed - open) & open;
        } while (changed);
    }
}

const DeckRule *deck_line_doubt(const DeckReading *reading, const DeckLine *line)
{
    const DeckRuleSet doubts = line->rules & reading->doubts;
    const DeckRuleSet usually_out =
        line->rules & ~deck_rules_usual() & ~deck_rules_of_kind(WHETHER_COUNT);
    const bool checked = line->section && (doubts & deck_rules_of_kind(WHETHER_RIGHT));
    const bool settled = !checked && (line->out || (usually_out & ~reading->doubts));
    return doubts && !settled ? &deck_rules[__builtin_ctz(doubts)] : NULL;
}

void deck_line_turn(const DeckReading *reading, DeckLine *line)
{
    const DeckRuleSet counts = deck_rules_of_kind(WHETHER_COUNT);
    const DeckRuleSet doubts = line->out ? 0 : line->rules & reading->doubts;
    const LineTaken usual =
        line->rules & counts & ~deck_rules_usual() ? TAKEN_AS_ONE_NAME : TAKEN_WITH_COUNT;
    if (line->taken == usual && (doubts & counts))
        line->taken = usual == TAKEN_WITH_COUNT ? TAKEN_AS_ONE_NAME : TAKEN_WITH_COUNT;
    else if (doubts)
        line->taken = line->taken != TAKEN_OUT && (doubts & ~counts) ? TAKEN_OUT : usual;
}

/* Tells each doubt, with its lines. */
static void describe_doubts(Writer *writer, const DeckReading *reading)
{
    const char *told[MOST_DOUBTS_TOLD] = {0};
    int count = 0;
    const DeckLine *end = reading->lines + reading->count;
    for (const DeckLine *line = reading->lines; line < end && count < MOST_DOUBTS_TOLD; line++) {
        const DeckRule *rule = deck_line_doubt(reading, line);
        if (!rule || rule->doubt == told[0] || rule->doubt == told[1] ||
            (rule == &deck_rules[DECK_SEVERAL] && line->deck == 0))
            continue;
        writer_add(writer, "%s", count > 0 ? "; " : "");
        told[count++] = rule->doubt;
        const DeckLine *last = line;
        int lines = 0;
        bool in_a_row = true;
        for (const DeckLine *other = line; other < end; other++) {
            const DeckRule *its = deck_line_doubt(reading, other);
            if (its && its->doubt == rule->doubt) {
                in_a_row &= other <= last + 1 || rule->kind != WHETHER_CARD;
                last = other;
                lines++;
            }
        }
        const Label text = text_quote(line->text + strspn(line->text, " \t"));
        if (rule->doubt == deck_rules[DECK_ANY_SINGLE].doubt)
            writer_add(writer, "%s", _(rule->doubt));
        else if (lines == 1)
            writer_add(writer, _("line %d, %s: %s"), line->number, text.text, _(rule->doubt));
        else if (in_a_row && rule->kind != WHETHER_COUNT)
            writer_add(writer, _("lines %d-%d, from %s: %s"), line->number, last->number, text.text,
                       _(rule->doubt));
        else
            writer_add(writer, _("line %d, %s, and %d more: %s"), line->number, text.text,
                       lines - 1, _(rule->doubt));
    }
}

/* Offers only sizes that would settle it, and of many only the usual and the extreme ones. */
static bool ask(const DeckReading *reading, int cards, const DeckChoice *by_size, Error *error)
{
    int sizes[MAX_CARDS];
    int count = 0;
    for (int size = MIN_CARDS; size <= MAX_CARDS; size++)
        if (by_size[size].exists && !by_size[size].overruled && !by_size[size].rivals)
            sizes[count++] = size;
    int kept = 0;
    for (int i = 0; i < count; i++)
        if (count <= MOST_SIZES_OFFERED || i == 0 || i == count - 1 || deck_size_is_usual(sizes[i]))
            sizes[kept++] = sizes[i];
    GROWING(options);
    for (int i = 0; i < kept; i++)
        writer_add_choice(&options, label_of("-n %d", sizes[i]).text, i, kept);
    GROWING(advice);
    if (cards > 0)
        writer_add(&advice,
                   by_size[cards].exists ? _("More than one reading has %d cards. ")
                                         : _("No reading has %d cards. "),
                   cards);
    if (kept == 1 && (reading->doubts & RULE(ANY_SINGLE)))
        writer_add(&advice, _("Name it with --leave-out NAME. If every card is shuffled, give %s."),
                   options.text);
    else if (kept > 0)
        writer_add(&advice,
                   _("Give the size of your deck: %s. Or name what is not in it, with --leave-out "
                     "NAME or --leave-out 'lines A-B'."),
                   options.text);
    else
        writer_add(
            &advice,
            _("Name what is not in your deck, with --leave-out NAME or --leave-out 'lines A-B'."));
    GROWING(doubts);
    describe_doubts(&doubts, reading);
    return FAIL(error, _("%s: %s. %s"), reading->name, doubts.text, advice.text);
}

bool deck_settle(DeckReading *reading, int cards, Error *error)
{
    DeckChoice *by_size = memory_new(MAX_CARDS + 2, sizeof *by_size);
    const DeckRuleSet usual = deck_rules_usual();
    reading->doubts = find_doubts(reading);
    /* Where nothing is in doubt, a size can still overrule one usual answer. If the deck fits as it
     * is, that may only bring back cards that were set aside. */
    const DeckRuleSet weak = deck_size_is_usual(size_by(reading, usual))
                                 ? deck_rules_of_kind(WHETHER_IN_DECK) & ~usual
                                 : ~0U;
    try_choices(reading, reading->doubts || !cards ? reading->doubts : rules_in_use(reading) & weak,
                by_size);
    DeckChoice choice = {usual, ALL_DECKS, .exists = true};
    int ways = 0;
    for (int size = MIN_CARDS; size <= MAX_CARDS + 1; size++) {
        if (by_size[size].exists && !by_size[size].overruled) {
            ways += 1 + by_size[size].rivals;
            choice = by_size[size];
        }
    }
    bool settled =
        ways <= 1 && !(reading->doubts & deck_rules_of_kind(WHETHER_RIGHT) & ~RULE(SEVERAL));
    if (cards > 0 && by_size[cards].exists && !by_size[cards].rivals) {
        choice = by_size[cards];
        settled = true;
    } else if (!settled) {
        choice = (DeckChoice){usual, .deck = 0};
        ask(reading, cards, by_size, error);
    }
    free(by_size);
    reading->answers = choice.answers;
    for (DeckLine *line = reading->lines; line < reading->lines + reading->count; line++)
        line->taken = taken_by(line, &choice);
    return settled;
}

static bool leave_out_lines(DeckReading *reading, long first, long last, Error *error)
{
    bool found = false;
    for (DeckLine *line = reading->lines; line < reading->lines + reading->count; line++) {
        if (line->number >= first && line->number <= last && !line->out) {
            line->out = N_("chosen");
            found = true;
        }
    }
    return found || FAIL(error, _("those lines hold no card of the deck"));
}

bool deck_leave_out(DeckReading *reading, const char *what, Error *error)
{
    reading->edited = true;
    const char *number = what + strcspn(what, "0123456789");
    if (*number && heading_is_among(what, " line lines ") && number > what && number[-1] == ' ') {
        char *rest = NULL;
        const long first = strtol(number, &rest, 10);
        return leave_out_lines(reading, first, *rest == '-' ? strtol(rest + 1, NULL, 10) : first,
                               error);
    }
    Suggestion suggestion = {.typed = what};
    const DeckRuleSet readings[] = {deck_rules_usual(), deck_rules_usual() | find_doubts(reading)};
    for (int i = 0; i < COUNT_OF(readings); i++) {
        for (DeckLine *line = reading->lines; line < reading->lines + reading->count; line++) {
            const LineTaken taken = deck_line_taken(line, readings[i]);
            const char *name = taken == TAKEN_AS_ONE_NAME ? line->whole : line->name;
            if (deck_line_cards(line, taken) <= line->removed)
                continue;
            if (names_are_one(name, what)) {
                line->removed++;
                return true;
            }
            suggestion_offer(&suggestion, name);
        }
    }
    return FAIL(error, _("the deck has no card %s; did you mean %s?"), text_quote(what).text,
                text_quote(suggestion.nearest ? suggestion.nearest : "").text);
}
