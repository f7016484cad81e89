/* The sorts of common libraries, with a coin for their comparison. No card is ever looked at, so
 * each comes down to how it splits a deck and how many cards it takes from each part in turn. */
#pragma once

#include "stats/bugs/bug.h"

enum {
    SORT_TIMSORT, /* JavaScript and Python */
    SORT_JAVA_TIMSORT,
    SORT_MERGE,     /* glibc's qsort */
    SORT_BOTTOM_UP, /* the textbook's other merge sort */
    SORT_PERL,
    SORT_INSERTION, /* short lists in many libraries */
    COIN_SORTS
};

/* The trial's `way` is one of those. */
void coin_sort(const BugTrial *trial);
