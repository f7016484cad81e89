/* What a user can say about a log. With all zeros, each line is one whole deck. */
#pragma once

#include "deck/deck_list.h"

typedef struct {
    int cards;               /* the size of the whole deck, or 0 if the log shows it */
    const DeckList *list;    /* or NULL */
    int hand;                /* the size of a hand, or 0 if the log shows it */
    const char *start_order; /* NULL for the labels, sorted */
    const char *field, *start_field, *pattern;
    uint64_t most_decks;      /* to stop after, or 0 for all */
    bool needs_names;         /* there are groups or questions, which may use the log's labels */
    bool is_watched;          /* someone is waiting to see the first decks */
    bool chained;             /* each line was shuffled from the line before */
    bool unordered, ordered;  /* the hands were sorted for display; they were not */
    bool counted, uncounted;  /* a number beside a deck is how often it came up; it is not */
    const char *without_rule; /* for tests: one of log_rules_name() */
} LogOptions;
