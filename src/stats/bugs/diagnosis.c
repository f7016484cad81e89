#include "stats/bugs/diagnosis.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "stats/bias/positions.h"
#include "stats/bugs/bug_list.h"
#include "stats/bugs/profile.h"
#include "stats/bugs/start_order.h"
#include "stats/fair/tails.h"

/* Parity is known only of whole decks of distinct cards. Without it, a bug of one parity must show
 * in the positions. */
static bool parity_allows(const Bug *bug, const Tally *tally, bool if_unknown)
{
    if (!profile_has_steps(tally))
        return if_unknown;
    const double even = tally_even_orders(tally);
    return bug->has_one_parity == (even == 0 || even == (double)tally->trials);
}

/* A cut moves all cards together, so that its positions are noisy enough to fit a bug by luck. But
 * it leaves far more bias in the neighbours than in the positions, which no such bug does. */
static bool is_mostly_in_neighbours(const Tally *tally, ChiSquare positions)
{
    if (!profile_has_steps(tally))
        return false;
    const ChiSquare neighbours = chi_square_of_neighbours(tally);
    return neighbours.log_p < DETECTION_LOG_P &&
           neighbours.value - neighbours.df > 10 * (positions.value - positions.df);
}

static Diagnosis fit_chances(const Tally *tally, ChiSquare fair)
{
    const int cards = tally->shape.cards;
    double *chances = memory_new((size_t)cards * (size_t)cards, sizeof *chances);
    Diagnosis found = {0};
    /* It must gain as much as it takes to detect a bias, and explain half of the excess. */
    double best = fair.value - fmax(-2 * DETECTION_LOG_P, (fair.value - fair.df) / 2);
    for (int i = 0; bug_at(i); i++) {
        const Bug *bug = bug_at(i);
        if (!bug->chances || !parity_allows(bug, tally, true))
            continue;
        const int amount = bug->amount ? bug->amount(tally) : 0;
        for (int way = 0; way < 2 * (bug->ways + (amount > 0)); way++) {
            if (way % 2)
                bug_mirror(chances, cards);
            else
                bug->chances(cards, amount + way / 2, chances);
            const ChiSquare fit = positions_test(tally, chances);
            if (fit.value < best && fit.log_p > DETECTION_LOG_P) {
                best = fit.value;
                found = (Diagnosis){bug, .amount = amount};
            }
        }
    }
    free(chances);
    return found;
}

static Diagnosis fit_shuffles(const Tally *tally)
{
    for (int i = 0; bug_at(i); i++) {
        const Bug *bug = bug_at(i);
        if (!bug->shuffle || !parity_allows(bug, tally, !bug->has_one_parity))
            continue;
        const int amount = bug->amount ? bug->amount(tally) : 0;
        for (int way = 0; way < bug->simulated_ways && (amount > 0 || !bug->amount); way++)
            if (profile_fits(tally, bug, way, amount))
                return (Diagnosis){bug, .amount = amount};
    }
    return (Diagnosis){0};
}

static Diagnosis diagnose_as_numbered(const Tally *tally)
{
    const TallyShape *shape = &tally->shape;
    for (int i = 0; bug_at(i); i++) {
        Diagnosis found = {.bug = bug_at(i)};
        if (found.bug->recognise && found.bug->recognise(tally, &found))
            return found;
    }
    const ChiSquare fair = positions_test(tally, NULL);
    if (isnan(fair.log_p) || (shape->observed.by_name && shape_is_completed(shape)))
        return (Diagnosis){0}; /* most bugs would fit so little */
    const Diagnosis found =
        is_mostly_in_neighbours(tally, fair) ? (Diagnosis){0} : fit_chances(tally, fair);
    return found.bug || shape->observed.unseen || shape->observed.by_name ? found
                                                                          : fit_shuffles(tally);
}

Diagnosis diagnose(const Tally *tally)
{
    const TallyShape *shape = &tally->shape;
    if (shape_seen(shape) < 2 || shape->observed.unordered ||
        (shape->observed.by_name && !shape->list))
        return (Diagnosis){0};
    Diagnosis found = diagnose_as_numbered(tally);
    uint8_t start[MAX_PLAYING_CARDS];
    Tally renumbered;
    if (found.bug || !start_order_guess(tally, start, &renumbered))
        return found;
    found = diagnose_as_numbered(&renumbered);
    found.has_start = found.bug != NULL;
    memcpy(found.start, start, sizeof start);
    tally_release(&renumbered);
    return found;
}
