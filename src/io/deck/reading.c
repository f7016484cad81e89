#include "io/deck/reading.h"

#include <stdlib.h>
#include <string.h>

void deck_reading_free(DeckReading *reading)
{
    if (!reading)
        return;
    arena_release(&reading->texts);
    free(reading->lines);
    free(reading);
}

LineTaken deck_line_taken(const DeckLine *line, DeckRuleSet answers)
{
    const DeckRuleSet denied = line->rules & ~answers;
    if (line->out || (denied && (denied & ~deck_rules_of_kind(WHETHER_COUNT))))
        return TAKEN_OUT;
    return denied ? TAKEN_AS_ONE_NAME : TAKEN_WITH_COUNT;
}

int deck_line_cards(const DeckLine *line, LineTaken taken)
{
    return taken == TAKEN_WITH_COUNT ? line->copies : taken == TAKEN_AS_ONE_NAME;
}

const char *deck_line_reason(const DeckReading *reading, const DeckLine *line, int *cards)
{
    *cards = line->removed;
    if (line->taken != TAKEN_OUT)
        return line->removed ? N_("chosen") : NULL;
    /* A line that was taken out by hand has no rule that said no. */
    const DeckRuleSet rules = line->rules & ~deck_rules_of_kind(WHETHER_COUNT);
    const DeckRuleSet denied = rules & ~reading->answers ? rules & ~reading->answers : rules;
    const DeckRule *rule = denied ? &deck_rules[__builtin_ctz(denied)] : NULL;
    const bool no_card = rule && rule->kind == WHETHER_CARD && !(line->out && rule->usually);
    *cards = line->no_cards || no_card ? 0 : line->bare ? 1 : line->copies;
    return rule && (no_card || !line->out) ? rule->reason : line->out;
}

bool deck_line_is_skipped(const DeckReading *reading, const DeckLine *line)
{
    const char *reason = deck_line_reason(reading, line, &(int){0});
    return reason && !(line->section && line->out) && strcmp(reason, "comment") != 0;
}

/* `groups` are parted by commas. Returns false if the list has no room for one of them. */
static bool tag_last_card(DeckList *list, const char *groups)
{
    bool room = true;
    while (groups && *groups) {
        const Label group = label_of("%.*s", (int)strcspn(groups, ",{"), groups);
        room &= deck_list_tag(list, list->name_of[list->cards - 1], group.text);
        groups += strcspn(groups, ",");
        groups += *groups == ',';
    }
    return room;
}

bool deck_reading_build(DeckReading *reading, Arena *arena, Error *error)
{
    DeckList *list = deck_list_create(arena);
    reading->list = list;
    const char *opener = NULL; /* a line that has turned out to be a heading */
    bool room = true;
    for (const DeckLine *line = reading->lines; line < reading->lines + reading->count; line++) {
        const int cards = deck_line_cards(line, line->taken) - line->removed;
        if (line->section || (line->rules & RULE(FIRST_OF_BLOCK)))
            opener = line->section || cards > 0 ? NULL : line->name;
        if (cards <= 0)
            continue;
        if (!deck_list_add(list, line->taken == TAKEN_WITH_COUNT ? line->name : line->whole, cards,
                           error))
            return lines_fail_at(reading->name, (uint64_t)line->number, error);
        room &= tag_last_card(list, opener ? opener : line->group);
        room &= tag_last_card(list, line->tags);
    }
    if (!room)
        notes_add(&reading->notes, _("only the first %d headings and tags make groups"),
                  MAX_LIST_GROUPS);
    GROWING(found);
    describe_deck_reading(&found, reading);
    return list->cards >= MIN_CARDS ||
           FAIL(error, _("%s: found %s; a deck needs at least %d cards, on lines like '4 Name'"),
                reading->name, found.text, MIN_CARDS);
}

void describe_deck_line(Writer *writer, const DeckReading *reading, const DeckLine *line)
{
    int lost = 0;
    const char *reason = deck_line_reason(reading, line, &lost);
    const int cards = deck_line_cards(line, line->taken) - line->removed;
    Label name = label_of("%s", line->taken == TAKEN_WITH_COUNT ? line->name : line->whole);
    text_clean(name.text);
    if (cards > 0)
        writer_add(writer, "%d x %s%s", cards, name.text, reason ? "; " : "");
    if (reason && lost > 0)
        writer_add(writer, _("<unsure>Left out: %d (%s)</unsure>"), lost, _(reason));
    else if (reason)
        writer_add(writer, FAINT "%s" PLAIN, _(reason));
}

void describe_deck_reading(Writer *writer, const DeckReading *reading)
{
    struct {
        const char *reason;
        int first_line, lines, cards;
    } sums[DECK_RULE_COUNT] = {0}; /* there are fewer reasons than that */
    for (const DeckLine *line = reading->lines; line < reading->lines + reading->count; line++) {
        int cards = 0;
        int at = 0;
        const char *reason = deck_line_reason(reading, line, &cards);
        if (!deck_line_is_skipped(reading, line))
            continue;
        while (sums[at].reason && strcmp(sums[at].reason, reason) != 0)
            at++;
        sums[at].reason = reason;
        sums[at].first_line = sums[at].lines++ ? sums[at].first_line : line->number;
        sums[at].cards += MIN(cards, MAX_CARDS);
    }
    GROWING(left_out);
    for (int i = 0; sums[i].reason; i++) {
        const int cards = sums[i].cards;
        const int lines = sums[i].lines;
        writer_add(&left_out, "%s", i ? ", " : "");
        if (cards > 0)
            writer_add(&left_out, P_("%d %s card", "%d %s cards", cards), cards, _(sums[i].reason));
        else if (lines > 1)
            writer_add(&left_out, P_("%d line (%s)", "%d lines (%s)", lines), lines,
                       _(sums[i].reason));
        else
            writer_add(&left_out, _("line %d (%s)"), sums[i].first_line, _(sums[i].reason));
    }
    const DeckList *list = reading->list;
    writer_add(writer, P_("%d card", "%d cards", list->cards), list->cards);
    writer_add(writer, P_(", %d name", ", %d names", list->names), list->names);
    if (left_out.length > 0)
        writer_add(writer, _("; left out %s"), left_out.text);
}
