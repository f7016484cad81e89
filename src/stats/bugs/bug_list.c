#include "stats/bugs/bug_list.h"

static const Bug *const bugs[] = {&bug_not_shuffled, &bug_stuck_card,    &bug_naive_swap,
                                  &bug_sattolo,      &bug_short_loop,    &bug_random_sort,
                                  &bug_modulo_bias,  &bug_rounded_index, &bug_short_range,
                                  &bug_few_swaps,    &bug_even_only,     &bug_tied_keys};

const Bug *bug_at(int index)
{
    return index < COUNT_OF(bugs) ? bugs[index] : NULL;
}
