/* A mistake that programmers make in shuffling. To add one, write a file in bugs/, declare it below
 * and give it a row in bug_list.c. */
#pragma once

#include "base/limits.h"
#include "base/rng.h"
#include "base/text/translate.h"
#include "stats/count/tally.h"

enum { MAX_PLAYING_CARDS = 64 };

typedef struct Bug Bug;

typedef struct {
    const Bug *bug;  /* or NULL */
    int amount;      /* for a bug that has one: swaps, values of a key, or stuck cards */
    int card, place; /* of the first stuck card, from 0 */
    /* For playing cards that fit the bug only if they did not start in the order assumed: */
    bool has_start;
    uint8_t start[MAX_PLAYING_CARDS]; /* the cards in that order, top first */
} Diagnosis;

/* One run of a buggy shuffle. */
typedef struct {
    Rng *rng;
    uint16_t *deck; /* in order to begin with */
    int cards;
    int amount;
    int way; /* of writing the bug, from 0 */
} BugTrial;

/* A bug is told by one or more of `chances`, `shuffle` and `recognise`. */
struct Bug {
    const char *key;         /* as in JSON, and the name of the move that shows it, if any */
    const char *name, *cure; /* for people; marked with N_() */
    bool has_one_parity;     /* it makes only even orders, or only odd ones */
    /* For a bug that comes in any amount: the one that fits best, or 0 if none can. */
    int (*amount)(const Tally *tally);

    /* The exact chance that each card ends at each position, for each of so many `ways` of writing
     * the bug, or else for its amount. The mirror image of each is tried too. */
    int ways;
    void (*chances)(int cards, int way, double *by_card_and_position);
    /* For the ways of writing it that have to be simulated. */
    int simulated_ways;
    void (*shuffle)(const BugTrial *trial);
    /* For a bug that is plain to see. */
    bool (*recognise)(const Tally *tally, Diagnosis *found);
};

extern const Bug bug_not_shuffled, bug_stuck_card, bug_naive_swap, bug_sattolo, bug_short_loop,
    bug_random_sort, bug_modulo_bias, bug_rounded_index, bug_short_range, bug_few_swaps,
    bug_even_only, bug_tied_keys;

/* The share of cards that end where they began, from 0 for a fair shuffle to 1 for all. */
double bug_excess_unmoved(const Tally *tally);

/* How often a card, or any copy of it, ended at a place. */
double bug_copies_at(const Tally *tally, int card, int place);

/* Turns the chances of a loop into those of the same loop run from the other end of the deck. */
void bug_mirror(double *chances, int cards);
