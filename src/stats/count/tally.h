/* A tally holds everything that is counted about shuffled decks. It is all integers in one array,
 * so tallies add up exactly, in any order. */
#pragma once

#include <stddef.h>

#include "deck/deck_list.h"
#include "deck/game.h"
#include "stats/count/coverage.h"
#include "stats/count/gap_layout.h"
#include "stats/count/observed.h"
#include "stats/fair/statistic.h"

enum { MAX_ORDERS_CARDS = 8 };

/* What to count. Tallies of one shape can be added. */
typedef struct {
    int cards;
    Coverage coverage;
    int hand;
    int revealed;
    const DeckList *list; /* or NULL */
    const Game *game;     /* likewise */
    Observed observed;
    GapLayout gaps;
} TallyShape;

/* The places that were seen, from the top. */
static inline int shape_seen(const TallyShape *shape)
{
    return shape->cards - shape->observed.unseen;
}

/* Whether figures about single cards would come mostly from the random completion of the decks. */
static inline bool shape_is_completed(const TallyShape *shape)
{
    return shape->observed.unseen > 0 ||
           (shape->observed.by_name && (!shape->list || 2 * shape->list->names <= shape->cards));
}

/* The tables of a tally, and how each is indexed. There are n cards, and h in the hand. */
typedef enum {
    PART_POSITIONS,  /* [position × n + card] */
    PART_NEIGHBOURS, /* [card × (n+1) + the card beneath it]; n stands for the deck's ends */
    PART_SUCCESSORS, /* [a card's place × (n+1) + that of the next card]; likewise */
    /* [a(a+1)/2 + b], for b up to a: decks in which card b is not below card a. So the first cell
     * counts the decks, which are a sample; see gap_layout.h. */
    PART_CARD_PRECEDENCE,
    PART_PLACE_PRECEDENCE, /* likewise: decks in which place b holds no higher card than place a */
    PART_GAPS,             /* [row × (n-1) + gap - 1]; see gap_layout.h */
    PART_ORDERS,           /* [the order's rank, as in a dictionary], for up to MAX_ORDERS_CARDS */
    PART_SWAPS,      /* [the fewest swaps that restore the starting order]; counted with the gaps */
    PART_HAND_PAIRS, /* [card × n + a card lower in the hand] */
    PART_HAND_RUNS,  /* [pairs c, c+1 that are both in the hand] */
    PART_HAND_REVEALED, /* [revealed cards in the hand] */
    PART_HAND_COPIES,   /* [name × h + k]: hands with more than k copies */
    PART_HAND_GROUPS,   /* [group × (h+1) + its cards in the hand] */
    PART_QUESTIONS,     /* [question]: trials in which it held */
    PART_LEFT_OUT,      /* [question]: trials in which its condition failed */
    PART_STREAKS,       /* [group × STREAK_KINDS + kind]: the sum of each deck's longest */
    PART_STATISTICS,    /* + a StatisticId: [value] */
    PART_COUNT = PART_STATISTICS + STATISTIC_COUNT
} TallyPart;

typedef struct {
    size_t start[PART_COUNT + 1]; /* the last is the number of cells */
} TallyLayout;

typedef struct {
    TallyShape shape;
    TallyLayout layout;
    uint64_t trials;
    uint64_t *cells;
} Tally;

TallyLayout tally_layout(TallyShape shape);

static inline bool tally_covers(const Tally *tally, Coverage needs)
{
    return covers(tally->shape.coverage, needs);
}

bool tally_init(Tally *tally, TallyShape shape, Error *error);
bool tally_copy(Tally *copy, const Tally *tally, Error *error);
void tally_release(Tally *tally);

static inline uint64_t *tally_part(const Tally *tally, int part)
{
    return tally->cells + tally->layout.start[part];
}

static inline size_t tally_part_size(const Tally *tally, int part)
{
    return tally->layout.start[part + 1] - tally->layout.start[part];
}

/* How often a card ended at a position, both from 0. */
static inline double tally_position(const Tally *tally, int card, int position)
{
    return (double)tally_part(tally, PART_POSITIONS)[position * tally->shape.cards + card];
}

/* How often `follower` lay directly beneath `card`. */
static inline double tally_neighbour(const Tally *tally, int card, int follower)
{
    return (double)tally_part(tally, PART_NEIGHBOURS)[card * (tally->shape.cards + 1) + follower];
}

/* The trials whose order is an even permutation. */
double tally_even_orders(const Tally *tally);

/* The mean number, from 1, of the card at a position. */
double tally_mean_card(const Tally *tally, int position);
