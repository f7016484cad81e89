/* The deck comes back as it was. */
#include "stats/bugs/bug.h"

static bool recognise(const Tally *tally, Diagnosis *found)
{
    (void)found;
    for (int place = 0; place < shape_seen(&tally->shape); place++)
        if (bug_copies_at(tally, place, place) < (double)tally->trials)
            return false;
    return !tally->shape.observed.relative; /* that would only say that the decks are all alike */
}

const Bug bug_not_shuffled = {
    .key = "not-shuffled",
    .name = N_("the deck comes back as it was"),
    .cure = N_("Check that the shuffle is called, and that you keep what it shuffled: it may work "
               "on a copy, or return a new list."),
    .recognise = recognise,
};
