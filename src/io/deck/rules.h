/* The rules that decide the lines of a deck list which could be read in two ways.
 *
 * The readers only note on each line which rules apply to it. A rule's row says which way such
 * lines are usually read, and when the size of the deck makes that too doubtful to go by. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    DECK_TITLE,
    DECK_HEADING,
    DECK_PROSE,
    DECK_REMARK,
    DECK_FIRST_OF_BLOCK,
    DECK_STRAY,
    DECK_SINGLES,
    DECK_NAMES,
    DECK_COUNTED_PROSE,
    DECK_SUBTOTALS,
    DECK_ONE_SUBTOTAL,
    DECK_NUMBER_IN_NAME,
    DECK_COUNT_AMONG_NAMES,
    DECK_PARTNER,
    DECK_SIDEBOARD_GOES_ON,
    DECK_BELOW_WHOLE_DECK,
    DECK_BELOW_SIDEBOARD,
    DECK_SMALL_DECK,
    DECK_TWO_BLOCKS,
    DECK_FIRST_BLOCK,
    DECK_LAST_BLOCK,
    DECK_LATER_BLOCKS,
    DECK_FIRST_CARD,
    DECK_LAST_CARD,
    DECK_ANY_SINGLE,
    DECK_WRONG_SUBTOTAL,
    DECK_WRONG_TOTAL,
    DECK_SEVERAL,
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
    const char *name;
    DeckRuleKind kind;
    bool usually; /* the answer, unless the user is asked */
    DeckRuleAsks asks;
    const char *reason; /* for leaving its lines out; translate it */
    const char *doubt;  /* what the user is told; translate it */
    const char *sample; /* for the tests: a list that this rule alone decides */
} DeckRule;

extern const DeckRule deck_rules[DECK_RULE_COUNT];

/* The rules whose usual answer is yes, and the rules of a kind. */
DeckRuleSet deck_rules_usual(void);
DeckRuleSet deck_rules_of_kind(DeckRuleKind kind);

bool deck_size_is_usual(int cards);
