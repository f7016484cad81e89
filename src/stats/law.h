/* The laws that statistics of one deck follow when every order is equally likely.
 *
 * Each function fills in the natural logarithm of the chance of every value from 0 to the
 * statistic's largest, since the tails underflow from about 200 cards. */
#pragma once

#include <stdbool.h>

/* They return false when memory runs out. */
bool law_rising_sequences(int cards, double *log_chance);
bool law_cyclic_rising_sequences(int cards, double *log_chance);
bool law_neighbours_kept(int cards, double *log_chance);
bool law_fixed_points(int cards, double *log_chance);
bool law_turning_points(int cards, double *log_chance);

/* This one's far tails do underflow, to -INFINITY; use its generating function for them. */
bool law_inversions(int cards, double *log_chance);

/* log E[exp(tilt × inversions)] */
double law_inversions_log_mgf(int cards, double tilt);

/* log(exp(a) + exp(b)) */
double log_add(double a, double b);
