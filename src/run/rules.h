/* What a search may try. One table of keys drives the options and the laboratory's dialog. */
#pragma once

#include "run/settings.h"

typedef struct {
    Sequence moves;
    double within; /* seconds */
    Sequence begin_with;
    Sequence end_with;
} Rules;

typedef enum { RULE_MOVES, RULE_WITHIN, RULE_BEGIN_WITH, RULE_END_WITH, RULE_COUNT } RuleId;

typedef struct {
    const char *key;
    const char *help;
    bool (*read)(Rules *rules, const char *text, Error *error);
    void (*print)(const Rules *rules, Writer *writer);
} Rule;

const Rule *rule_at(RuleId id);

void rules_init(Rules *rules);

enum { MAX_CHOICES = 48 };

/* The moves that a search chooses among, for one deck. */
typedef struct {
    int count;
    Step steps[MAX_CHOICES];
    double seconds[MAX_CHOICES];
    double fixed_seconds; /* of the steps that begin and end every candidate */
} Choices;

/* Applies the table rules: at most one pile deal, into at most a quarter as many piles as there
 * are cards, and equal ones where the deck allows. */
bool rules_choices(const Rules *rules, const Settings *settings, Choices *choices, Error *error);
