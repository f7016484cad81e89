/* The sorts of common libraries, with a coin for their comparison. No card is ever looked at, so
 * each comes down to how it splits a deck and how many cards it takes from each part in turn. */
#pragma once

#include "stats/bugs/bug.h"

BugShuffle coin_insertion_sort; /* short lists in many libraries */
BugShuffle coin_merge_sort;     /* glibc's qsort */
BugShuffle coin_bottom_up_sort; /* the textbook's other merge sort */
BugShuffle coin_perl_sort;
BugShuffle coin_timsort; /* JavaScript and Python */
BugShuffle coin_java_timsort;
