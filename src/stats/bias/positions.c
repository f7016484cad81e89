#include "stats/bias/positions.h"

#include <math.h>

#include "base/macros.h"

static double misfit(double found, double expected)
{
    if (expected > 0)
        return (found - expected) * (found - expected) / expected;
    return found > 0 ? INFINITY : 0;
}

/* With k of n places seen, Pearson's sum X over the cells splits into H, over each name's total,
 * and the rest. Both vary less than if the cells were independent: by (n-k)/(n-1) and n/(n-1). */
ChiSquare positions_test(const Tally *tally, const double *chances)
{
    const TallyShape *shape = &tally->shape;
    const DeckList *list = shape->observed.by_name ? shape->list : NULL;
    const int n = shape->cards;
    const int seen = shape_seen(shape);
    const int names = list ? list->names : n;
    const double trials = (double)tally->trials;
    if (!chances && !list && seen == n)
        return chi_square_of_positions(chi_square_pearson(tally), tally);

    double row_found[MAX_CARDS] = {0};
    double row_expected[MAX_CARDS] = {0};
    double cells = 0;
    for (int place = 0; place < seen; place++) {
        double found[MAX_CARDS] = {0};
        double expected[MAX_CARDS] = {0};
        for (int card = 0; card < n; card++) {
            const int name = list ? list->name_of[card] : card;
            found[name] += tally_position(tally, card, place);
            expected[name] += chances ? trials * chances[card * n + place] : trials / n;
        }
        for (int name = 0; name < names; name++) {
            cells += misfit(found[name], expected[name]);
            row_found[name] += found[name];
            row_expected[name] += expected[name];
        }
    }
    double rows = 0;
    int rarest = n;
    for (int name = 0; name < names; name++) {
        rows += seen < n ? misfit(row_found[name], row_expected[name]) : 0;
        rarest = MIN(rarest, list ? list->copies[name] : 1);
    }
    const double totals = rows * (n - 1) / MAX(n - seen, 1);
    const double needed = chi_square_trials_needed(n) / rarest;
    if (shape->observed.unordered)
        return chi_square_of(totals, names - 1, trials * seen >= needed);
    return chi_square_of(isinf(cells) ? cells : (cells - rows) * (n - 1) / n + totals,
                         (names - 1) * MIN(seen, n - 1), trials >= needed);
}
