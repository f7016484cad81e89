/* Every call of Rmath over its whole range: it prints nothing, and far tails have their values. */
#include <stdio.h>
#include <unistd.h>

#include "base/limits.h"
#include "stats/fair/tails.h"
#include "tests/support/test.h"

/* Rmath's warnings go to the standard output, so each test sends that to a file. */
static void capture_output(void)
{
    fflush(stdout);
    ck_assert_int_ne(dup2(fileno(tmpfile()), STDOUT_FILENO), -1);
}

static void assert_nothing_printed(void)
{
    char printed[200] = "";
    fflush(stdout);
    ck_assert_msg(pread(STDOUT_FILENO, printed, sizeof printed - 1, 0) == 0, "%s", printed);
}

static bool is_near(double found, double expected)
{
    return found == expected || fabs(found - expected) <= 1e-5 * (1 + fabs(expected));
}

/* Term by term, from the binomial coefficients. */
static double summed_binomial(double count, double trials, double chance)
{
    const int step = count > trials * chance ? 1 : -1;
    long double first = NAN;
    long double sum = 0;
    for (long long k = (long long)count; k >= 0 && k <= (long long)trials; k += step) {
        const long double term = lgammal(trials + 1.0L) - lgammal(k + 1.0L) -
                                 lgammal(trials + 1.0L - k) + k * logl(chance) +
                                 ((long double)trials - k) * log1pl(-chance);
        first = isnan(first) ? term : first;
        sum += expl(term - first);
        if (term < first - 20)
            break;
    }
    return fmin(0, M_LN2 + (double)(first + logl(sum)));
}

TEST(binomial_tails_are_silent_and_right)
{
    static const double all_trials[] = {1, 2, 7, 200, 3000, 20000, 1e6, 1e8, MAX_TRIALS};
    static const double chances[] = {1e-300, 1e-40, 1e-9, 1e-4, 0.02, 0.08, 0.5, 0.9, 1 - 1e-9};
    static const double sigmas[] = {-1e4, -300, -40, -37, -35, -9, -1, 0, 2, 36, 38, 50, 1e3};
    capture_output();
    for (int i = 0; i < COUNT_OF(all_trials) * COUNT_OF(chances); i++) {
        const double trials = all_trials[i / COUNT_OF(chances)];
        const double chance = chances[i % COUNT_OF(chances)];
        const double sd = sqrt(trials * chance * (1 - chance));
        for (int j = -90; j < COUNT_OF(sigmas); j++) {
            /* The 45 counts at each end, and then those around the mean. */
            const double wanted = j < -45 ? j + 90
                                  : j < 0 ? trials + j + 1
                                          : round(trials * chance + sigmas[j] * sd);
            const double count = CLAMP(wanted, 0, trials);
            const double found = tail_binomial(count, trials, chance);
            ck_assert(isfinite(found) && found <= 0);
            if (j < 0 || sd < 200 * fabs(sigmas[j])) /* or else the sum is slow */
                ck_assert_msg(is_near(found, summed_binomial(count, trials, chance)),
                              "%g of %g at %g gave %g", count, trials, chance, found);
        }
    }
    assert_nothing_printed();
}

TEST(what_cannot_happen_has_no_chance)
{
    capture_output();
    ck_assert(tail_binomial(1, 9, 0) == -INFINITY && tail_binomial(8, 9, 1) == -INFINITY);
    ck_assert(tail_binomial(0, 9, 0) == 0 && tail_binomial(9, 9, 1) == 0);
    ck_assert(tail_chi_square(INFINITY, 9) == -INFINITY && tail_normal(INFINITY) == -INFINITY);
    ck_assert(tail_chi_square(-1e-9, 9) == 0 && isnan(tail_chi_square(NAN, 9)));
    assert_nothing_printed();
}

/* The logarithm of the Poisson chances from `count` on, up or down, to where they stop mattering.
 */
static double summed_poisson(long long count, int step, long double log_mean)
{
    const long double first = count * log_mean - lgammal(count + 1.0L);
    long double sum = 0;
    for (long double term = 0; count >= 0 && term > -25; count += step) {
        term = count * log_mean - lgammal(count + 1.0L) - first;
        sum += expl(term);
    }
    return (double)(first + logl(sum) - expl(log_mean));
}

/* A fair deck of 1000 cards repeats an order with a chance of about e^-5900. */
TEST(poisson_tails_are_silent_and_right)
{
    capture_output();
    for (int log_mean = -5900; log_mean <= 21; log_mean += log_mean < -800 ? 510 : 7) {
        for (long long count = 1; count < (long long)MAX_TRIALS; count += 1 + count) {
            const double found = tail_poisson((double)count, log_mean);
            ck_assert(isfinite(found) && found <= 0);
            if ((double)count > exp(log_mean))
                ck_assert_msg(is_near(found, summed_poisson(count, 1, log_mean)),
                              "%lld at e^%d gave %g", count, log_mean, found);
        }
    }
    assert_nothing_printed();
}

/* With 2k degrees of freedom, the tail at 2x is the Poisson chance of fewer than k at a mean x. */
TEST(chi_square_and_normal_tails_are_silent_and_right)
{
    capture_output();
    for (long long half = 1; half < 100000000; half *= 3) {
        for (int i = -60; i <= 110; i++) {
            const double x = (double)half * (i < 0 ? pow(1.5, i) : 1 + 1e-4 * pow(1.5, i));
            const double found = tail_chi_square(2 * x, 2 * (double)half);
            ck_assert(isfinite(found) && found <= 0);
            ck_assert(isfinite(tail_chi_square(2 * x, 2 * (double)half - 1)));
            if (i >= 0)
                ck_assert(is_near(found, summed_poisson(half - 1, -1, logl(x))));
        }
    }
    for (int i = -40; i < 60; i++) {
        const double z = pow(1.5, i);
        ck_assert(is_near(tail_normal(-z),
                          z < 30 ? log(erfc(z / M_SQRT2)) : -z * z / 2 - log(z * sqrt(M_PI / 2))));
    }
    assert_nothing_printed();
}

TEST(hypergeometric_chances_are_silent_and_add_up)
{
    capture_output();
    for (int cards = MIN_CARDS; cards <= MAX_CARDS;
         cards += 1 + MIN(cards, MAX_CARDS - cards) / 2) {
        for (int marked = 0; marked <= cards; marked += 1 + (cards - marked) / 3) {
            for (int hand = 0; hand <= cards; hand += 1 + MIN(hand, cards - hand) / 2) {
                double mean = 0;
                for (int wanted = 0; wanted <= hand; wanted++)
                    mean += wanted * hypergeometric(wanted, marked, cards, hand);
                ck_assert(is_near(mean, (double)hand * marked / cards));
            }
        }
    }
    assert_nothing_printed();
}

/* A beta law with b = 1 has the quantile share^(1/a), and exchanging a and b mirrors any. */
TEST(beta_quantiles_are_silent_and_right)
{
    static const double sizes[] = {0.5, 1, 1.5, 2, 7, 20, 39, 41, 300, 5000, 1e5, 1e6};
    static const double shares[] = {1e-6, 0.001, 0.05, 0.3, 0.5};
    capture_output();
    for (int i = 0; i < COUNT_OF(sizes) * COUNT_OF(sizes); i++) {
        const double a = sizes[i / COUNT_OF(sizes)];
        const double b = sizes[i % COUNT_OF(sizes)];
        for (const double *share = shares; share < shares + COUNT_OF(shares); share++) {
            const double found = beta_quantile(*share, a, b);
            ck_assert(is_near(found, 1 - beta_quantile(1 - *share, b, a)));
            ck_assert(b != 1 || is_near(found, pow(*share, 1 / a)));
        }
    }
    assert_nothing_printed();
}
