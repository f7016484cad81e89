#include "stats/fair/tails.h"

#include <float.h>
#include <stdbool.h>

#define MATHLIB_STANDALONE
#include <Rmath.h>

#define LEAST_CHANCE 1e-200 /* smaller ones are worked out as logarithms */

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

double tail_poisson(double count, double log_mean)
{
    if (count < 1)
        return 0;
    if (log_mean < log(LEAST_CHANCE)) /* the first term is then the whole tail */
        return count * log_mean - lgammafn(count + 1);
    return ppois(count - 1, exp(log_mean), upper_tail, logarithm);
}

/* Adds up a binomial tail from `count` outwards. Far from the mean its terms shrink quickly. */
static double far_binomial(double count, double trials, double chance, bool above)
{
    const double odds = above ? chance / (1 - chance) : (1 - chance) / chance;
    double left = above ? trials - count : count;
    double sum = 1;
    double term = 1;
    while (left > 0 && term > sum * DBL_EPSILON) {
        term *= odds * left / (trials - left + 1);
        sum += term;
        left--;
    }
    return dbinom(count, trials, chance, logarithm) + log(sum);
}

/* Never ask pbinom for a logarithm: in far tails it prints a warning and returns -Inf. */
double tail_binomial(double count, double trials, double chance)
{
    const bool above = count > trials * chance;
    const double tail =
        pbinom(count - above, trials, chance, above ? upper_tail : !upper_tail, !logarithm);
    if (chance <= 0 || chance >= 1 || tail > LEAST_CHANCE)
        return fmin(0, M_LN2 + log(tail));
    return M_LN2 + far_binomial(count, trials, chance, above);
}

double hypergeometric(int wanted, int marked, int cards, int hand)
{
    return dhyper(wanted, marked, cards - marked, hand, !logarithm);
}

double beta_quantile(double share, double a, double b)
{
    return qbeta(share, a, b, !upper_tail, !logarithm);
}
