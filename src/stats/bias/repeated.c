/* Whether orders come back more often than luck allows: the birthday problem. */
#include <math.h>

#include "stats/bias/bias.h"

static ChiSquare run(const Grounds *grounds)
{
    return (ChiSquare){NAN, NAN, grounds->repeats.log_p};
}

const BiasTest test_repeats = {NULL, "repeated orders", COVERS_REPEATS, run};
