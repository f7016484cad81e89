/* What a search may try. One table of keys drives the options and the laboratory's dialog. */
#pragma once

#include "run/settings.h"

typedef struct {
    Sequence moves;
    bool moves_chosen;
    double within; /* seconds; 0 leaves it to rules_within */
    int reach;     /* the most cards that the hands can weave at once; 0 for any number */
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
    const char *help;
    bool (*read)(Rules *rules, const char *text, Error *error);
    void (*print)(const Rules *rules, Writer *writer);
} Rule;

const Rule *rule_at(RuleId id);

void rules_init(Rules *rules);

/* Takes for its moves those of a sequence that are done by hand, and a cut. Returns whether the
 * sequence has one that weaves; if not, `weave` is added. */
bool rules_take_moves(Rules *rules, const Sequence *sequence, const Move *weave);
double rules_within(const Rules *rules, int cards);

/* Puts each weave that is out of reach into quarters and into halves. */
void rules_divide(Rules *rules, int cards);

enum { MAX_CHOICES = 48, CHOICE_STEPS = 12 };

/* The moves that a search chooses among, for one deck. */
typedef struct {
    int count;
    Step steps[MAX_CHOICES][CHOICE_STEPS]; /* each with what is inside it */
    double seconds[MAX_CHOICES];
    double fixed_seconds; /* of the steps that begin and end every candidate */
} Choices;

/* Applies the table rules: at most one pile deal, into at most a quarter as many piles as there
 * are cards, and equal ones where the deck allows. */
bool rules_choices(const Rules *rules, const Settings *settings, Choices *choices, Error *error);
