/* A signal is an estimate of the chi-square distance from fair, or of a part of it: the mean, over
 * all outcomes, of (chance / fair chance - 1)². This header turns one into a distance. */
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
    double value; /* it may be negative; NAN if there is none */
    double noise; /* its standard error */
    double stuck; /* the part that comes from a few rare events, as when a card sticks */
} Signal;

#define SIGNAL_RANGE_SIGMAS 6 /* on each side of an estimate */
#define SIGNAL_CLEAR_SIGMAS 4 /* beyond which a signal is taken to be real */

/* The likeliest distance. It assumes a bell shape: that the bias is the sum of many small ones. */
static inline double distance_of_signal(double signal)
{
    return erf(sqrt(fmax(signal, 0) / 8));
}

/* The largest distance that a signal allows, whatever its shape (Cauchy-Schwarz). */
static inline double distance_at_most(double signal)
{
    return sqrt(fmax(signal, 0)) / 2;
}

static inline double signal_top(Signal signal)
{
    return signal.value + SIGNAL_RANGE_SIGMAS * signal.noise;
}

/* The low end of the distance. Rare events add far less to it than the bell shape would say, so
 * they are left out, and as much again for those that come with them unseen. */
static inline double signal_low(Signal signal)
{
    return distance_of_signal(signal.value - 2 * signal.stuck - SIGNAL_RANGE_SIGMAS * signal.noise);
}

/* Whether rare events hold so much of the signal that the likeliest distance means little. */
static inline bool signal_is_stuck(Signal signal)
{
    return signal.value > 0 && 2 * signal.stuck > signal.value / 2;
}
