#include "stats/fair/tails.h"

#include <stdbool.h>

#define MATHLIB_STANDALONE
#include <Rmath.h>

static const bool upper_tail = false; /* Rmath's argument is "lower tail" */
static const bool logarithm = true;

double tail_chi_square(double value, double df)
{
    return pchisq(value, df, upper_tail, logarithm);
}

double tail_normal(double z)
{
    return fmin(0, M_LN2 + pnorm(fabs(z), 0, 1, upper_tail, logarithm));
}

double tail_poisson(double count, double mean)
{
    return count < 1 ? 0 : ppois(count - 1, mean, upper_tail, logarithm);
}

double tail_binomial(double count, double trials, double chance)
{
    const bool above = count > trials * chance;
    const double tail =
        pbinom(count - above, trials, chance, above ? upper_tail : !upper_tail, logarithm);
    return fmin(0, M_LN2 + tail);
}

double hypergeometric(int wanted, int marked, int cards, int hand)
{
    return dhyper(wanted, marked, cards - marked, hand, !logarithm);
}

double beta_quantile(double share, double a, double b)
{
    return qbeta(share, a, b, !upper_tail, !logarithm);
}
