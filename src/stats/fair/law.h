/* The laws that statistics of one deck follow when every order is equally likely.
 *
 * Each function fills in the natural logarithm of the chance of every value from 0 to the
 * statistic's largest, since the tails underflow from about 200 cards. */
#pragma once

void law_rising_sequences(int cards, double *log_chance);
void law_cyclic_rising_sequences(int cards, double *log_chance);
void law_neighbours_kept(int cards, double *log_chance);
void law_fixed_points(int cards, double *log_chance);
void law_turning_points(int cards, double *log_chance);

/* Cards that are lower than both of their neighbours, of which there are up to (cards-1)/2. */
void law_valleys(int cards, double *log_chance);

/* This one's far tails do underflow, to -INFINITY; use its generating function for them. */
void law_inversions(int cards, double *log_chance);

/* log E[exp(tilt × inversions)] */
double law_inversions_log_mgf(int cards, double tilt);
