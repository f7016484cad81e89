/* Which gaps between cards a tally counts, and in which batches.
 *
 * The gap from card a to card b is how many places b lies below a, going round the deck. In a fair
 * deck it is uniform on 1..n-1. Pair number i is card i % n and the card that began i / n + 1
 * places after it, so the first n(n-1)/2 numbers name every pair once. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int pairs;     /* every pair; in a large deck, those that began near each other */
    int row_pairs; /* that share a row of n-1 cells: 1, or in a large deck all n of one distance */
    int every;     /* one batch in so many is counted, to bound the time for a deck */
    uint64_t end;  /* and none from this batch on, to bound the time in all */
    uint64_t precedence_end; /* the same for the precedence and successors; they share `every` */
} GapLayout;

/* Counts enough decks for a bias of the size of the tolerance to stand clear of its error, or all
 * of them if they may be sorted. */
GapLayout gap_layout(int cards, double tolerance, bool may_be_sorted);

static inline int gap_layout_rows(const GapLayout *layout)
{
    return layout->pairs / layout->row_pairs;
}

static inline bool gap_layout_counts(const GapLayout *layout, uint64_t batch, uint64_t end)
{
    return batch < end && batch % (uint64_t)layout->every == 0;
}
