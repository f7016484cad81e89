#include "stats/diagnosis.h"

#include <stdlib.h>

#include "base/memory.h"
#include "stats/chi_square.h"
#include "stats/tails.h"

static const Bug *const bugs[] = {&bug_naive_swap, &bug_short_naive_swap, &bug_sattolo,
                                  &bug_random_sort};

const Bug *bug_at(int index)
{
    return index < COUNT_OF(bugs) ? bugs[index] : NULL;
}

/* Pearson's sum against a bug's matrix; infinite if something happened that the bug forbids. */
static double misfit(const Tally *tally, const double *chances, bool mirrored)
{
    const int cards = tally->shape.cards;
    double sum = 0;
    for (int card = 0; card < cards; card++) {
        for (int position = 0; position < cards; position++) {
            const int cell = card * cards + position;
            double expected =
                (double)tally->trials * chances[mirrored ? cards * cards - 1 - cell : cell];
            double excess = tally_position(tally, card, position) - expected;
            if (expected > 0)
                sum += excess * excess / expected;
            else if (excess > 0)
                return INFINITY;
        }
    }
    return sum;
}

const Bug *diagnose(const Tally *tally)
{
    const int cards = tally->shape.cards;
    const Bug *bug = NULL;
    if (!(chi_square_of_positions(chi_square_pearson(tally), tally).log_p < DETECTION_LOG_P))
        return NULL;
    double *chances = memory_new((size_t)cards * (size_t)cards, sizeof *chances);
    double best = DETECTION_LOG_P;
    for (int i = 0; i < COUNT_OF(bugs); i++) {
        bugs[i]->chances(cards, chances);
        /* A loop may as well run from the bottom of the deck up. */
        const double sum = fmin(misfit(tally, chances, false), misfit(tally, chances, true));
        const double log_p = chi_square_of_positions(sum, tally).log_p;
        if (log_p > best) {
            best = log_p;
            bug = bugs[i];
        }
    }
    free(chances);
    return bug;
}
