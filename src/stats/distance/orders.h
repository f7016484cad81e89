/* Measures the distance of a small deck directly, from how often each order came up. It sees every
 * kind of bias, and assumes no shape. */
#pragma once

#include "stats/distance/verdict.h"

/* ESTIMATE_NONE unless the trials are many beside the orders. `other_low` is the low end of another
 * estimate, which raises this one's as far as the orders bear it out. */
Estimate orders_estimate(const Tally *tally, double other_low);
