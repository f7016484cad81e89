/* The words that head the parts of a deck list. */
#pragma once

#include <stdbool.h>

#include "base/text/text.h"

typedef enum {
    SECTION_MAIN,   /* the deck itself */
    SECTION_PART,   /* only labels some of it, like "Creatures" */
    SECTION_OUT,    /* cards that are not shuffled, like a sideboard */
    SECTION_LEADER, /* a card or two that are not, and then the deck goes on */
    SECTION_ABOUT,  /* lines that are not cards */
    SECTION_TOTAL,  /* one line, with the number of cards */
} SectionKind;

typedef struct {
    SectionKind kind;
    const char *reason; /* for leaving its lines out */
    const char *words;  /* its spellings as keys, each between spaces */
} Section;

/* A heading that is known only by its place: in the deck, and out of it. */
extern const Section section_unknown, section_set_aside;

/* The letters of a text in lower case: "// Side-board (15):" gives "sideboard". */
Label heading_key(const char *text);

/* Whether a key is one of some words, each of which stands between spaces. */
bool heading_is_among(const char *key, const char *words);

/* The section that a text names, whatever its decoration and number; or NULL. */
const Section *heading_find(const char *text);

/* A few words that end in "deck", like "Egg Deck". */
bool heading_names_a_deck(const char *text);
/* A heading as the name of a group: "// Lands:" gives "Lands". */
Label heading_title(const char *text);
/* A comment that names no section. */
bool deck_is_plain_comment(const char *line);

/* A line like "Format: Modern" or XMage's "LAYOUT MAIN:(1,2)...", which describes the deck. */
bool deck_is_property(const char *line);
