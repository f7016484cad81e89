#include "stats/distance/orders.h"

#include "stats/bias/chi_square.h"
#include "stats/distance/signal.h"

#define LEAST_TRIALS_AN_ORDER 100 /* a fair deck then measures 0.04 */

Estimate orders_estimate(const Tally *tally, double other_low)
{
    const size_t orders =
        tally_covers(tally, COVERS_ORDER) ? tally_part_size(tally, PART_ORDERS) : 0;
    const double trials = (double)tally->trials;
    if (orders == 0 || trials < LEAST_TRIALS_AN_ORDER * (double)orders)
        return ESTIMATE_NONE;
    double measured = 0;
    for (size_t order = 0; order < orders; order++)
        measured +=
            fabs((double)tally_part(tally, PART_ORDERS)[order] / trials - 1 / (double)orders) / 2;
    const ChiSquare test = chi_square_of_orders(tally);
    const double excess = test.value - test.df;
    const Signal signal = {excess / trials, sqrt(2 * test.df + 4 * fmax(excess, 0)) / trials, 0};

    /* On average, luck adds between nothing and what a fair deck measures. One trial moves the
     * measurement by at most 1/T, so its standard deviation is at most 0.5/√T (McDiarmid). */
    const double luck = sqrt(test.df / (2 * M_PI * trials));
    const double error = SIGNAL_RANGE_SIGMAS * 0.5 / sqrt(trials);
    const double value =
        fmin(sqrt(fmax(measured * measured - luck * luck, 0)), distance_at_most(signal.value));
    const double low = fmax(measured - luck - error, fmin(other_low, value - error));
    return (Estimate){value, CLAMP(low, 0, value),
                      fmin(measured + error, distance_at_most(signal_top(signal)))};
}
