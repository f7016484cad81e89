/* The hand's odds as a flat list, for exports. */
#pragma once

#include "base/text/text.h"
#include "stats/bias/hand.h"

typedef enum { ODDS_QUESTION, ODDS_GROUP, ODDS_NAME, ODDS_CARD } OddsKind;

typedef struct {
    OddsKind kind;
    const char *name;
    int cards; /* of a group, exactly so many; of a name or a card, at least */
    Figure chance;
    bool off;
} Odds;

typedef void OddsVisitor(const Odds *odds, void *context);

/* The questions, each group's law, and then each name, or without a deck list each card. */
void odds_visit(const Tally *tally, OddsVisitor *visit, void *context);

const char *odds_kind_key(OddsKind kind);

/* "exactly 2", "at least 1", or nothing for a question. */
Label odds_event(const Odds *odds);

/* Whether a chance is off by more than luck and by more than a point. */
bool odds_are_off(Figure chance, double trials);
