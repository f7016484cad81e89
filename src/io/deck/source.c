#include "io/deck/source.h"
#include "io/deck/heading.h"
#include <stdlib.h>
#include <string.h>

bool deck_keep(ListSource *source, int line, const char *name, int copies)
{
    if (copies == 0) {
        deck_skip(source, line, "no copies", 0);
        return true;
    }
    return deck_list_add(source->reading->list, name, copies, source->error) ||
           deck_fail_at(source, line);
}

void deck_tag(ListSource *source, const char *name, const char *groups)
{
    DeckReading *reading = source->reading;
    const int index = *groups ? deck_list_find(reading->list, name) : -1;
    while (index >= 0 && *groups) {
        const Label group = label_of("%.*s", (int)strcspn(groups, ",{"), groups);
        if (!deck_list_tag(reading->list, index, group.text) && !source->groups_are_full) {
            source->groups_are_full = true;
            NOTE(&reading->notes, "only the first %d headings and tags make groups",
                 MAX_LIST_GROUPS);
        }
        groups += strcspn(groups, ",");
        groups += *groups == ',';
    }
}

bool deck_skip_remark(ListSource *source, const ListLine *line)
{
    if (deck_is_plain_comment(line->text))
        return true;
    if (!deck_is_property(line->text))
        return false;
    deck_skip(source, line->number, "about the deck", 0);
    return true;
}

void deck_drop_remarks(ListSource *source)
{
    int kept = 0;
    bool after_blank = false;
    for (ListLine *line = source->lines; line < source->lines + source->count; line++) {
        line->after_blank |= after_blank;
        const bool dropped = deck_skip_remark(source, line);
        after_blank = dropped && line->after_blank;
        if (dropped)
            free(line->text);
        else
            source->lines[kept++] = *line;
    }
    source->count = kept;
}

void deck_skip(ListSource *source, int line, const char *reason, int cards)
{
    DeckReading *reading = source->reading;
    if (reading->skips == MAX_DECK_LINES)
        return;
    int at = reading->skips++;
    for (; at > 0 && reading->skipped[at - 1].line > line; at--)
        reading->skipped[at] = reading->skipped[at - 1];
    reading->skipped[at] = (Skipped){line, cards, reason};
}

bool deck_fail_at(ListSource *source, int line)
{
    return lines_fail_at(source->name, (uint64_t)line, source->error);
}
