/* Names the bug behind a biased shuffle. */
#pragma once

#include "stats/bugs/bug.h"

/* The known bug that the counts fit best, if they fit it, and far better than a fair shuffle. */
Diagnosis diagnose(const Tally *tally);
