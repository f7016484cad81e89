/* Hearthstone's export. Its cards are comments like "# 2x (1) Rope Trick", with the cost in
 * brackets, above a code that is not read. A sideboard is indented below the card that brings it.
 */
#include <stdlib.h>
#include <string.h>

#include "io/deck/source.h"

/* The name on a line of cards, or NULL. */
static const char *find_name(const char *text, long *copies)
{
    char *rest = NULL;
    if (*text != '#' || (*copies = strtol(text + 1, &rest, 10)) <= 0 ||
        !text_starts_with(rest, "x ("))
        return NULL;
    rest += strlen("x (") + strspn(rest + strlen("x ("), "0123456789");
    return *rest == ')' ? rest + 1 + strspn(rest + 1, " ") : NULL;
}

bool deck_hearthstone_read(DeckSource *source, bool *is_it)
{
    long copies = 0;
    FOR_EACH_LINE (line, source->file)
        *is_it |= find_name(line->text, &copies) != NULL;
    bool in_deck = false;
    for (DeckLine *line = source->file.first; *is_it && line < source->file.end; line++) {
        const char *name = find_name(line->text, &copies);
        if (name && !in_deck)
            deck_add_heading(source, (DeckLine){line->number, .encloses = true}, "main");
        if (name)
            deck_add_cards(source, *line, name, (int)MIN(copies, MAX_CARDS + 1))->out =
                text_starts_with(line->text, "#  ") ? N_("sideboard") : NULL;
        else
            deck_add_remark(source, *line,
                            *line->text == '#' ? N_("comment") : N_("about the deck"));
        in_deck = name || (in_deck && *line->text == '#' && !text_starts_with(line->text, "###"));
    }
    return true;
}
