/* The working state while a deck list is read. A format's reader turns the file's lines into cards
 * and headings. Then sections.c and sizes.c note which rules apply to them, whatever the format. */
#pragma once

#include "io/deck/reading.h"

enum {
    MAX_DECK_LINES = 5000, /* of text, or of the cards and headings of another format */
    LEAST_MAIN_DECK = 40,  /* that a sideboard may follow unmarked */
    MOST_SIDEBOARD = 15,
    MOST_LEADERS = 2,
};

/* Lines in an array that grows. */
typedef struct {
    DeckLine *first, *end;
} DeckLines;

#define FOR_EACH_LINE(line, lines) \
    for (DeckLine * (line) = (lines).first; (line) < (lines).end; (line)++)

typedef struct {
    DeckLines file;    /* as they were read, without the blank ones */
    DeckLines lines;   /* cards and headings */
    DeckLines remarks; /* comments and the like, which play no further part */
    bool is_text;      /* plain text, where a gap may mark the sideboard */
    DeckReading *reading;
    Error *error;
} DeckSource;

void deck_lines_add(DeckLines *lines, DeckLine line);

/* These add to the source. `place` gives the number, the text and any gap; texts are copied. */
DeckLine *deck_add_cards(DeckSource *source, DeckLine place, const char *name, int copies);
DeckLine *deck_add_heading(DeckSource *source, DeckLine place, const char *name);
void deck_add_remark(DeckSource *source, DeckLine place, const char *reason);

/* A copy that lasts as long as the reading. */
const char *deck_keep_text(DeckSource *source, const char *text);

/* Makes a line a heading for certain. A section of NULL is one in unknown words. */
void deck_line_make_heading(DeckLine *line, const Section *section);

/* The cards that a line puts in the deck when every rule gives its usual answer. */
int deck_line_usual_cards(const DeckLine *line);
int deck_usual_cards(DeckLine *first, DeckLine *end);

/* The line after a block, which runs to the next gap or heading. A heading is a block by itself. */
DeckLine *deck_block_end(DeckLines lines, DeckLine *line);

/* Like "2 Drops" or "3 Mana", which may head the cards of that cost. */
bool deck_line_is_cost(const DeckLine *line);

bool deck_line_is_comment(const char *text);

/* Fills in the name, count and marks from line->text. It fails if the line holds several cards, or
 * begins with something like "2.5" or "1)"; the fields are filled in even then. */
bool deck_line_parse(DeckLine *line, Arena *texts, Error *error);

/* Puts the file's name and the line before the error's message, and returns false. */
bool deck_fail_at(DeckSource *source, int line);

/* The formats. Those with *is_it leave the source alone, and say so there, if it is another. */
bool deck_xml_read(DeckSource *source, bool *is_it);
bool deck_json_read(DeckSource *source, bool *is_it);
bool deck_ydke_read(DeckSource *source, bool *is_it);
bool deck_hearthstone_read(DeckSource *source, bool *is_it);
bool deck_table_read(DeckSource *source, bool *is_it);
bool deck_text_read(DeckSource *source);

/* Notes the rules for lines of text that have no count. */
void deck_judge_bare_lines(DeckLines lines);
/* Notes what the headings say of the cards below them. Returns whether one marks the main deck. */
bool deck_judge_sections(DeckSource *source);
/* Notes the rules that go by the sizes of the deck and its blocks. */
void deck_judge_sizes(DeckSource *source, bool marked);
