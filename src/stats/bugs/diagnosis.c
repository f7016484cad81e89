#include "stats/bugs/diagnosis.h"

#include <math.h>
#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"
#include "stats/bias/positions.h"
#include "stats/fair/tails.h"

static const Bug *const bugs[] = {&bug_naive_swap,  &bug_sattolo,       &bug_random_sort,
                                  &bug_modulo_bias, &bug_rounded_index, &bug_short_range,
                                  &bug_few_swaps};

const Bug *bug_at(int index)
{
    return index < COUNT_OF(bugs) ? bugs[index] : NULL;
}

/* A loop may as well run from the bottom of the deck up. */
static void mirror(double *chances, int cells)
{
    for (int cell = 0; cell < cells / 2; cell++) {
        const double kept = chances[cell];
        chances[cell] = chances[cells - 1 - cell];
        chances[cells - 1 - cell] = kept;
    }
}

Diagnosis diagnose(const Tally *tally)
{
    const TallyShape *shape = &tally->shape;
    Diagnosis found = {0};
    /* Most bugs would fit so little. */
    if (shape_seen(shape) < 2 || shape->observed.unordered ||
        (shape->observed.by_name && shape_is_completed(shape)))
        return found;
    const ChiSquare fair = positions_test(tally, NULL);
    if (isnan(fair.log_p))
        return found;

    const int cells = shape->cards * shape->cards;
    double *chances = memory_new((size_t)cells, sizeof *chances);
    /* It must gain as much as it takes to detect a bias, and explain half of the excess. */
    double best = fair.value - fmax(-2 * DETECTION_LOG_P, (fair.value - fair.df) / 2);
    for (int i = 0; i < COUNT_OF(bugs); i++) {
        const int amount = bugs[i]->amount ? bugs[i]->amount(tally) : 0;
        for (int way = 0; way < 2 * (bugs[i]->ways + (amount > 0)); way++) {
            if (way % 2)
                mirror(chances, cells);
            else
                bugs[i]->chances(shape->cards, amount + way / 2, chances);
            const ChiSquare fit = positions_test(tally, chances);
            if (fit.value < best && fit.log_p > DETECTION_LOG_P) {
                best = fit.value;
                found = (Diagnosis){bugs[i], amount};
            }
        }
    }
    free(chances);
    return found;
}
