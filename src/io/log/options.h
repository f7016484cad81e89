/* What a user can say about a log. All zeros reads whole decks, one a line. */
#pragma once

#include "deck/deck_list.h"

typedef struct {
    int cards;               /* of the whole deck, or 0 if the log shows it */
    const DeckList *list;    /* or NULL */
    int hand;                /* the fewest cards that a line may show, or 0 if the log shows it */
    uint64_t most_decks;     /* to stop after, or 0 for all */
    const char *start_order; /* NULL for the labels, sorted */
    const char *field, *start_field, *pattern;
    bool needs_names; /* there are groups or questions, which may go by the log's labels */
    bool chained;     /* each line was shuffled from the line before */
    bool unordered;   /* the cards of a line were sorted for display */
    bool counted;     /* the last number of a line is how often it came up */
} LogOptions;
