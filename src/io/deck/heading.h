/* Recognises the headings of a deck list, such as "Sideboard", in the languages of its players. */
#pragma once

#include "base/text/text.h"

typedef enum {
    SECTION_MAIN,   /* the deck itself */
    SECTION_PART,   /* only labels some of it, like "Creatures" */
    SECTION_OUT,    /* cards that are not shuffled, like a sideboard */
    SECTION_LEADER, /* a card or two that are not, after which the deck goes on */
    SECTION_NOTES,  /* lines that are not cards */
    SECTION_TOTAL,  /* one line, with the number of cards */
} SectionKind;

typedef struct {
    SectionKind kind;
    const char *reason; /* for leaving its lines out, or NULL; translate it */
    const char *words;  /* its spellings, for heading_is_among() */
} Section;

/* For a heading in words that are not known. */
extern const Section section_unknown;

/* Whether the letters of a text, in lower case, are one of some words that each stand between
 * spaces. "// Side-board (15):" is among " side sideboard ". */
bool heading_is_among(const char *text, const char *words);

/* The section that a text names, whatever its decoration and number; or NULL. */
const Section *heading_find(const char *text);

/* Why a tag or a column, like "Maybeboard{noDeck}" or "is_sideboard", leaves cards out; or NULL. */
const char *heading_leaves_out(const char *text);

/* A heading without its decoration: "// Lands:" gives "Lands". */
Label heading_title(const char *text);

/* Whether a line describes the deck, like "Format: Modern" or XMage's "LAYOUT MAIN:(1,2)". */
bool heading_is_property(const char *line);
