/* All that findings are drawn from. */
#pragma once

#include "stats/model.h"
#include "stats/repeats.h"
#include "stats/tally.h"

typedef struct {
    const Tally *tally; /* of at least one trial */
    Model model;
    RepeatFindings repeats; /* if the tally covers them */
    double tolerance;
} Grounds;
