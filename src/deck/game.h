/* A deck as its player sees it: names, groups and questions, with the cards numbered by the order
 * in which they start. A game belongs to an arena, and is not changed once it is in use. */
#pragma once

#include "deck/game_spec.h"
#include "deck/situation.h"

enum { MAX_GROUPS = MAX_LIST_GROUPS + MAX_OWN_GROUPS, MAX_CLAUSES = 8 };

/* Cards in a row that are all in a group, or all outside it. */
typedef enum { STREAK_RUN, STREAK_DROUGHT, STREAK_KINDS } StreakKind;

typedef struct {
    char name[MAX_GROUP_BYTES + 1];
    int cards;
    double fair_longest[STREAK_KINDS]; /* the mean in a fair deck */
} Group;

/* The word before a clause. "and" binds most tightly, and "given" least. */
typedef enum { JOIN_AND, JOIN_OR, JOIN_GIVEN, JOIN_KINDS } Join;

/* One part of a question: from `low` to `high` of the member cards lie in places first..end-1. */
typedef struct {
    Join join;
    int low, high;
    bool in_a_row;
    int first, end; /* from 0 */
    bool of_hand;   /* no places were given, so they are those of the hand */
    bool any;       /* it counts the copies of any one name, and not the members */
    bool member[MAX_CARDS];
} Clause;

typedef struct {
    const char *text;
    int count;
    Clause clauses[MAX_CLAUSES];
    double fair;        /* its chance in a fair deck */
    double fair_given;  /* the chance of its condition; 1 if it has none */
    double fair_trials; /* of the simulation that gave it; 0 if it is exact */
} Question;

typedef struct Game Game;
struct Game {
    /* What settings_settle() made it from. */
    GameSpec game_spec;
    const DeckList *listed; /* or NULL */
    int cards, hand;

    const DeckList *list;          /* the same names, in starting order */
    uint16_t listed_as[MAX_CARDS]; /* each card's number in the order of the list */
    int start_group;               /* that the starting order goes by, or -1 */
    int groups;
    Group group[MAX_GROUPS];
    GroupSet groups_of[MAX_CARDS]; /* by card */
    int questions;
    Question question[MAX_QUESTIONS];
    Situation situation;
    /* If all that counts is one group: the same game with only that group, and no names. */
    Game *by_group;
};

/* The index of a group, or -1. */
int game_find_group(const Game *game, const char *name);
/* Marks the cards of a group or of a name, which may stand in quotes. The error gives the nearest.
 */
bool game_mark(const Game *game, const char *what, bool member[MAX_CARDS], Error *error);
/* The group to call a card by, or -1: that of the starting order, or else the last that holds it.
 */
int game_group_of(const Game *game, int card);
