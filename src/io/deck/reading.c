#include "io/deck/reading.h"

#include <string.h>

void describe_deck_reading(Writer *writer, const DeckReading *reading)
{
    const DeckList *list = reading->list;
    const Skipped *skipped = reading->skipped;
    writer_add(writer, "%d card%s, %d name%s", list->cards, text_plural(list->cards), list->names,
               text_plural(list->names));
    const char *joint = "; left out ";
    for (int i = 0; i < reading->skips; i++) {
        int first = 0;
        while (strcmp(skipped[first].reason, skipped[i].reason) != 0)
            first++;
        if (first < i)
            continue;
        int cards = 0;
        int lines = 0;
        for (int j = i; j < reading->skips; j++) {
            if (strcmp(skipped[j].reason, skipped[i].reason) == 0) {
                cards += skipped[j].cards;
                lines++;
            }
        }
        if (cards > 0)
            writer_add(writer, "%s%d %s card%s", joint, cards, skipped[i].reason,
                       text_plural(cards));
        else if (lines > 1)
            writer_add(writer, "%s%d lines (%s)", joint, lines, skipped[i].reason);
        else
            writer_add(writer, "%sline %d (%s)", joint, skipped[i].line, skipped[i].reason);
        joint = ", ";
    }
}

void deck_reading_doubt_leader(DeckReading *reading)
{
    const DeckList *list = reading->list;
    if ((list->cards == 100 || list->cards == 51) && list->copies[0] == 1)
        NOTE(&reading->notes,
             "if the first card, %s, is your %s, it is not shuffled: take it out with --leave-out, "
             "or with x in the laboratory's list",
             text_quote(list->name[0]).text, list->cards == 100 ? "commander" : "leader");
}
