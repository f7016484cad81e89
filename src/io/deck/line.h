/* Takes apart one line of a deck list in plain text. What the line means can depend on the rest of
 * the list, which is the job of formats/text.c. */
#pragma once

#include "io/deck/reading.h"

/* Fills in the name, count and marks from line->text. It fails if the line holds several cards, or
 * begins with something like "2.5" or "1)"; the fields are filled in even then. */
bool deck_line_parse(DeckLine *line, Arena *texts, Error *error);
