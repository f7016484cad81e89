#include "tests/support/winner.h"

#include <stdlib.h>

#include "tests/support/test.h"

/* The last 30% of a search measures the frontier. */
static void stop_at_frontier(void *cancel, double share)
{
    if (share > 0.70001)
        *(atomic_bool *)cancel = true;
}

Summary winner_of(const Settings *settings, const Rules *rules)
{
    Error error;
    atomic_bool cancel = false;
    const Progress progress = {&cancel, stop_at_frontier, .context = &cancel};
    Search *search = search_run(settings, rules, &progress, &error);
    ASSERT_OK(search != NULL);
    ck_assert_ptr_nonnull(search_best(search));
    const Summary best = *search_best(search);
    free(search);
    return best;
}
