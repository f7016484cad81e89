/* The rules that decide the lines of a deck list which could be read in two ways.
 *
 * The readers only note on each line which rules apply to it. A rule's row says which way such
 * lines are usually read, and when the size of the deck makes that too doubtful to go by. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The lines that each rule applies to. tests/io/deck_doubts_test.c has a sample list for each. */
typedef enum {
    DECK_TITLE,             /* a few lines with no count, above the first gap or heading */
    DECK_HEADING,           /* a line with no count, above counted cards, like "Mana" */
    DECK_PROSE,             /* a sentence, or a line of a summary, among counted cards */
    DECK_REMARK,            /* any other line that stands apart, like "Good luck" */
    DECK_FIRST_OF_BLOCK,    /* the first line of a block, which may be its heading */
    DECK_STRAY,             /* a line with no count, among counted cards */
    DECK_SINGLES,           /* several such lines, in a list that never writes "1 Opt" */
    DECK_NAMES,             /* lines with no count, in a list where few have one */
    DECK_COUNTED_PROSE,     /* like "2 wins so far" */
    DECK_SUBTOTALS,         /* lines like "9 Lands" that total the cards beside them */
    DECK_ONE_SUBTOTAL,      /* the only such line, which may be chance */
    DECK_NUMBER_IN_NAME,    /* like "Agent 47", in a list with no counts in that place */
    DECK_COUNT_AMONG_NAMES, /* like "4 Opt", in a list of names or of numbered lines */
    DECK_PARTNER,           /* a single card right below the commander */
    DECK_SIDEBOARD_GOES_ON, /* cards after a gap below the sideboard */
    DECK_BELOW_WHOLE_DECK,  /* a section that follows a whole deck */
    DECK_BELOW_SIDEBOARD,   /* a section that follows the sideboard, or what may be the deck */
    DECK_SMALL_DECK,        /* a few cards under a heading like "Egg Deck" */
    DECK_TWO_BLOCKS,        /* the second of two blocks, as MTGO writes a sideboard */
    DECK_FIRST_BLOCK,       /* a small first block, without which the size is usual */
    DECK_LAST_BLOCK,        /* likewise a last block */
    DECK_LATER_BLOCKS,      /* the blocks below those that make a whole deck */
    DECK_FIRST_CARD,        /* a single card at the top of 100 or 51 */
    DECK_LAST_CARD,         /* likewise at the bottom */
    DECK_ANY_SINGLE,        /* any other single card of such a list */
    DECK_WRONG_SUBTOTAL,    /* a heading like "Spells (9)" above another number of cards */
    DECK_WRONG_TOTAL,       /* likewise a line like "Total: 9" */
    DECK_TWO_CARDS,         /* a line like "9 Mountain 8 Island" */
    DECK_SEVERAL,           /* every card of a file that holds several decks */
    DECK_RULE_COUNT
} DeckRuleId;

enum { MAX_DECKS = 100 }; /* that are told apart in one file */

typedef uint32_t DeckRuleSet;
#define RULE(name) ((DeckRuleSet)1 << DECK_##name)

/* What a rule says yes or no to. */
typedef enum {
    WHETHER_CARD,    /* the lines are cards */
    WHETHER_IN_DECK, /* the cards are shuffled */
    WHETHER_COUNT,   /* the numbers are counts, and no part of the names */
    WHETHER_RIGHT,   /* the list is right as it stands; there is no other reading to offer */
} DeckRuleKind;

/* When the user is asked. A reading fits if it gives a deck of a usual size. */
typedef enum { IF_ONLY_OTHER_FITS, IF_OTHER_FITS, UNLESS_ONLY_IT_FITS, ALWAYS } DeckRuleAsks;

typedef struct {
    DeckRuleKind kind;
    bool usually; /* the answer, unless the user is asked */
    DeckRuleAsks asks;
    const char *reason; /* for leaving its lines out; translate it */
    const char *doubt;  /* what the user is told; translate it */
} DeckRule;

extern const DeckRule deck_rules[DECK_RULE_COUNT];

/* The rules whose usual answer is yes, and the rules of a kind. */
DeckRuleSet deck_rules_usual(void);
DeckRuleSet deck_rules_of_kind(DeckRuleKind kind);

bool deck_size_is_usual(int cards);
