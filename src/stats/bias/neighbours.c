/* Whether every card follows every other equally often, which no cut can fake. */
#include "stats/bias/bias.h"

static ChiSquare run(const FindingsInput *input)
{
    return chi_square_of_neighbours(input->tally);
}

const BiasTest test_neighbours = {"neighbours", "chi-square, neighbours", COVERS_ORDER, run};
