/* A parsed deck list: what each line was taken to mean. deck_file.h reads one, and doubts.h settles
 * what is unclear in it. */
#pragma once

#include "base/files/lines.h"
#include "deck/deck_list.h"
#include "io/deck/heading.h"
#include "io/deck/rules.h"
#include "io/notes.h"

/* Where a line of text has its number. */
typedef enum {
    COUNT_NONE,     /* Opt */
    COUNT_BEFORE,   /* 4 Opt; or a name that begins with a number */
    COUNT_X_BEFORE, /* 4x Opt, 4: Opt */
    COUNT_X_AFTER,  /* Opt x4, 《Opt》 4 */
    COUNT_AFTER,    /* Opt 4; or a name that ends with one */
    COUNT_LABELLED, /* Opt (4), Opt: 4; or a heading */
    COUNT_JOINED,   /* 4Opt, Opt4; or a name */
} CountForm;

typedef enum { TAKEN_OUT, TAKEN_WITH_COUNT, TAKEN_AS_ONE_NAME } LineTaken;

/* A line of text, a row of a table, or an element of XML or JSON. */
typedef struct {
    int number; /* of the line in the file */
    const char *text;
    bool after_gap;

    const char *name;  /* without count, set, foil marks and tags */
    const char *whole; /* the name, if the number is part of it */
    const char *tags;  /* its own groups, parted by commas; or NULL */
    const char *group; /* that its heading makes; or NULL */
    int copies;
    CountForm form;
    bool bare;      /* it has no count in the way that this list writes them */
    bool decorated; /* like "Ramp:" or "【Ramp】" */

    const Section *section; /* if it is a heading */
    bool encloses;          /* the heading's section has a clear end, as in XML */
    const char *out;        /* why it is certainly left out, or NULL; translate it */
    bool no_cards;          /* it is left out as a heading or a remark, not as cards */
    DeckRuleSet rules;      /* that apply to it */
    int deck;               /* from 0, in a file of several */
    int removed;            /* copies that the user has taken out */
    int order;              /* among the lines, before they are sorted by number */
    LineTaken taken;
} DeckLine;

typedef struct {
    const char *name; /* of the file */
    Encoding encoding;
    Notes notes;
    DeckLine *lines;
    int count;
    DeckRuleSet answers;  /* the rules that have been answered with yes */
    DeckRuleSet doubts;   /* the rules that the user must answer */
    bool edited;          /* the user has left something out */
    const DeckList *list; /* once it is built */
    Arena texts;
} DeckReading;

void deck_reading_free(DeckReading *reading);

/* How a line is taken when the rules in `answers` say yes, and the others no. */
LineTaken deck_line_taken(const DeckLine *line, DeckRuleSet answers);

/* The cards that a line gives when taken so, before the user removes any. */
int deck_line_cards(const DeckLine *line, LineTaken taken);

/* Why a line is left out, and how many cards that loses; NULL if it is all in the deck. */
const char *deck_line_reason(const DeckReading *reading, const DeckLine *line, int *cards);

/* Whether the summary and the JSON name the line as left out. Plain headings and comments are not
 * worth it. */
bool deck_line_is_skipped(const DeckReading *reading, const DeckLine *line);

/* Builds reading->list, in the arena, from the lines as they have been taken. */
bool deck_reading_build(DeckReading *reading, Arena *arena, Error *error);

/* How a line was taken: "4 x Opt", "heading" or "Left out: 2 (sideboard)". It has markup. */
void describe_deck_line(Writer *writer, const DeckReading *reading, const DeckLine *line);

/* "40 cards, 5 names; left out 2 sideboard cards" */
void describe_deck_reading(Writer *writer, const DeckReading *reading);
