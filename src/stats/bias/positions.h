/* The test of positions, on the names and places that were really seen. Filling would dilute it. */
#pragma once

#include "stats/bias/chi_square.h"

/* Against `chances`, by card and then position, or for NULL against a fair deck. The value is
 * infinite if something happened that they forbid. */
ChiSquare positions_test(const Tally *tally, const double *chances);
