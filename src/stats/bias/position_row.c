/* Whether every card ends at every position equally often. */
#include "stats/bias/bias.h"
#include "stats/bias/positions.h"

static ChiSquare run(const FindingsInput *input)
{
    return positions_test(input->tally, NULL);
}

const BiasTest test_positions = {"positions", "chi-square, positions", COVERS_PLACES, run};
