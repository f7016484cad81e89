#include "io/deck/source.h"

bool deck_keep(ListSource *source, int line, const char *name, int copies)
{
    if (copies == 0) {
        deck_skip(source, line, "no copies", 0);
        return true;
    }
    return deck_list_add(source->reading->list, name, copies, source->error) ||
           deck_fail_at(source, line);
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
