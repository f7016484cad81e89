/* Forecasts how many trials it will take to reach a verdict. */
#pragma once

#include "stats/distance/counted.h"

typedef struct {
    double trials;   /* in all; infinite if no number will do, and NAN if it is too early to say */
    Verdict verdict; /* that would be reached */
    bool if_fair;    /* no bias shows yet, and the number supposes that there is none */
} Forecast;

/* `known` is the evidence that does not come from the trials. `z` is that of a mean which has
 * detected a bias, or 0: a few decks show that long before any histogram clears its margin. */
Forecast forecast_of(const Evidence *known, const Counted *counted, double z, double tolerance);
