/* The odds of the questions and the opening hand, as one list for the text, CSV and pictures. */
#pragma once

#include "base/text/text.h"
#include "stats/bias/hand.h"

typedef enum { ODDS_QUESTION, ODDS_GROUP, ODDS_NAME, ODDS_CARD } OddsKind;

/* One chance. */
typedef struct {
    OddsKind kind;
    int index; /* of the question, group, name or card */
    int cards; /* in the hand: of a group, exactly so many; of a name or a card, at least */
    Figure chance;
    bool off; /* from fair, by more than luck and by more than 1 game in 100 */
} Odds;

/* Release `items` with free(). */
typedef struct {
    int count;
    Odds *items;
} OddsList;

/* The questions, each group's law, and then each name, or without a deck list each card. */
OddsList odds_list_of(const Tally *tally);

/* The question itself, or the name of the group or card. A card's is kept in `storage`. */
const char *odds_name(const Odds *odds, const TallyShape *shape, Label *storage);
/* As in CSV. */
const char *odds_kind_key(OddsKind kind);

/* "exactly 2", "at least 1", or nothing for a question. */
Label odds_event(const Odds *odds);

/* Whether a chance is off by more than luck and by more than a point. */
bool odds_are_off(Figure chance, double trials);
