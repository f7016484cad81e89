/* Shuffles as programmers write them, right and wrong, with none of the program's own code. */
#pragma once

#include <stdint.h>

enum { ZOO_CARDS = 60 };

extern uint64_t zoo_state; /* their seed */

/* Each is given a sorted deck. */
typedef void Shuffle(int *deck, int cards);
Shuffle zoo_correct, zoo_off_by_one, zoo_naive_swap, zoo_naive_swap_from_the_end,
    zoo_coin_flip_sort, zoo_too_few_swaps, zoo_only_a_cut, zoo_correct_with_a_20_bit_seed,
    zoo_modulo, zoo_modulo_upwards, zoo_rounded, zoo_short_range, zoo_not_reset,
    zoo_seeded_by_a_counter, zoo_sticky_top, zoo_only_even;
Shuffle zoo_coin_merge_sort, zoo_coin_insertion_sort, zoo_sorted_by_a_byte, zoo_dealt_by_a_die,
    zoo_last_card_missed, zoo_first_card_missed, zoo_stops_early, zoo_stops_early_upwards,
    zoo_distinct_swaps, zoo_each_with_another, zoo_shuffles_a_copy, zoo_never_loops, zoo_randu;
Shuffle zoo_smoothed; /* of two decks, the one whose top 7 have the more usual number of lands */

/* Lands are the first two fifths of a sorted deck. */
int zoo_lands_in(const int *deck, int cards, int hand);
