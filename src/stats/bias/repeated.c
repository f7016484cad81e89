/* Whether orders come back more often than luck allows: the birthday problem. */
#include <math.h>

#include "stats/bias/bias.h"

static ChiSquare run(const FindingsInput *input)
{
    return (ChiSquare){NAN, NAN, input->repeats.log_p};
}

const BiasTest test_repeats = {NULL, "repeated orders", COVERS_REPEATS, run};
