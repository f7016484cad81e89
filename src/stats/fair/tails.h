/* The standard distributions, from R's Rmath. Tails are natural logarithms, because a p value
 * underflows in ordinary use. */
#pragma once

#include <math.h>

/* A test detects bias below this p. It is strict because people watch a live run: a fair deck
 * that is looked at 100 times shows p < 0.05 at some point in nearly half of all runs. */
#define DETECTION_LOG_P (-6 * M_LN10)

/* The chance of at least `value`. */
double tail_chi_square(double value, double df);

/* The chance of being at least |z| from the mean, on either side. */
double tail_normal(double z);

/* The chance of at least `count`. The mean is given as a logarithm, since it can underflow too. */
double tail_poisson(double count, double log_mean);

/* Twice the smaller tail. */
double tail_binomial(double count, double trials, double chance);

/* The chance that a hand holds exactly `wanted` of the `marked` cards of a fair deck. */
double hypergeometric(int wanted, int marked, int cards, int hand);

/* The value that a share of a beta law lies below. */
double beta_quantile(double share, double a, double b);
