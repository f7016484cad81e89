/* Lists the opening hands of the first trials, to count the pairs of them that are equal.
 *
 * Equal hands show every kind of bias in the hand, where the tally sees only single cards and
 * pairs. With N hands out of C possible ones, C × (equal pairs) / (N choose 2) - 1 estimates the
 * hand's whole chi-square distance. */
#pragma once

#include <stdatomic.h>

#include "stats/kernels/kernels.h"

typedef struct {
    double hands;  /* N; 0 if none were listed */
    double most;   /* that would be listed, however many trials there were */
    double kinds;  /* C */
    double signal; /* the chi-square distance; NAN until enough equal pairs are expected */
    double stuck;  /* the part of it that comes from hands that are far too common */
} EqualHands;

/* {0} is a list that takes no hands. */
typedef struct {
    int cards, hand;
    uint32_t *choose; /* [k × cards + card]: card choose k+1 */
    uint32_t *ranks;  /* each hand's number among all hands, in any order */
    size_t room;
    bool samples; /* keeps a random sample of all the hands, and not the first; for one thread */
    Rng rng;      /* that picks the sample */
    atomic_size_t count;
    EqualHands judged; /* the last answer of hand_list_judge */
} HandList;

/* Takes the hands of the first `most` trials, which must be whole batches. It takes none if there
 * are over 2^32 possible hands, since equal ones are then too rare to tell anything. */
void hand_list_init(HandList *list, int cards, int hand, size_t most);
void hand_list_release(HandList *list);

/* Makes room for the hands of so many trials in all. Call it before any of them is added. */
void hand_list_reserve(HandList *list, uint64_t trials);

/* Adds decks first..end-1 of batch number `batch`. Several threads may add at once. */
void hand_list_add(HandList *list, const Columns *columns, uint64_t batch, int first, int end);

/* No thread may be adding. */
EqualHands hand_list_judge(HandList *list);
