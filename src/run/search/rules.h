/* What a search may try. One table of keys drives the options and the laboratory's dialog. */
#pragma once

#include "run/settings.h"

enum { LEAST_REACH = 10 };

typedef struct {
    Sequence moves;
    bool moves_chosen; /* by the user */
    double within;     /* seconds; 0 leaves it to rules_within */
    int reach;         /* the most cards that the hands can weave at once; 0 for any number */
    bool end_sticks;   /* an end card of the user's own mash may be sticking */
    Sequence begin_with;
    Sequence end_with;
} Rules;

typedef enum {
    RULE_MOVES,
    RULE_WITHIN,
    RULE_BEGIN_WITH,
    RULE_END_WITH,
    RULE_REACH,
    RULE_COUNT
} RuleId;

typedef struct {
    const char *key;
    const char *help; /* pass it to _() */
    bool (*read)(Rules *rules, const char *text, Error *error);
    void (*print)(const Rules *rules, Writer *writer);
} Rule;

const Rule *rule_at(RuleId id);

void rules_init(Rules *rules);

/* Sets the moves to those of a sequence that are done by hand, and a cut. A plain mash is added if
 * `with_mash`, or if the sequence has no weave. */
void rules_take_moves(Rules *rules, const Sequence *sequence, bool with_mash);

/* Whether the moves have a plain mash or my-mash, which stand for the user's own. */
bool rules_use_own_mash(const Rules *rules);

/* The most seconds that a sequence may take. */
double rules_within(const Rules *rules, int cards);

/* Where the deck is beyond reach, replaces each weave by the same in quarters and in halves. */
void rules_divide(Rules *rules, int cards);

enum { MAX_CHOICES = 48, CHOICE_STEPS = 12 };

/* The moves that a search chooses among, for one deck. */
typedef struct {
    int count;
    Step steps[MAX_CHOICES][CHOICE_STEPS]; /* each with what is inside it */
    double seconds[MAX_CHOICES];
    bool one_weave;       /* an answer may not use both riffles and mashes */
    bool cut_between;     /* mashes need cuts between them */
    double fixed_seconds; /* of begin-with and end-with */
} Choices;

/* Lists the choices that the rules allow: at most one pile deal, into at most a quarter as many
 * piles as there are cards, and equal ones where the deck allows. */
bool rules_choices(const Rules *rules, const Settings *settings, Choices *choices, Error *error);
