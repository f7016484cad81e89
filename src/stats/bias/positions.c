#include "stats/bias/positions.h"

#include <math.h>

#include "base/macros.h"

static double misfit(double found, double expected)
{
    if (expected > 0)
        return (found - expected) * (found - expected) / expected;
    return found > 0 ? INFINITY : 0;
}

/* Sorted hands show only which hand each card is in; the unseen cards count as one more. Pearson's
 * sum over those cells is n/(n-1) times a chi-square. */
static ChiSquare sorted_hands_test(const Tally *tally, const DeckList *list)
{
    const TallyShape *shape = &tally->shape;
    const int n = shape->cards;
    const int names = list ? list->names : n;
    const int hands = shape_seen(shape) / shape->hand;
    const double trials = (double)tally->trials;
    double sum = 0;
    int rarest = n;
    for (int hand = 0; hand <= hands; hand++) {
        const int first = hand * shape->hand;
        const int end = hand < hands ? first + shape->hand : n;
        double found[MAX_CARDS] = {0};
        for (int place = first; place < end; place++)
            for (int card = 0; card < n; card++)
                found[list ? list->name_of[card] : card] += tally_position(tally, card, place);
        for (int name = 0; name < names; name++) {
            const int copies = list ? list->copies[name] : 1;
            sum += misfit(found[name], trials * copies * (end - first) / n);
            rarest = MIN(rarest, copies);
        }
    }
    return chi_square_of(sum * (n - 1) / n, (names - 1) * hands,
                         trials * shape->hand >= chi_square_trials_needed(n) / rarest);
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
    if (shape->observed.unordered)
        return sorted_hands_test(tally, list);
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
    return chi_square_of(isinf(cells) ? cells : (cells - rows) * (n - 1) / n + totals,
                         (names - 1) * MIN(seen, n - 1), trials >= needed);
}
