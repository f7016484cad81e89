/* Whether every card ends at every position equally often. */
#include "stats/bias.h"

static ChiSquare run(const Grounds *grounds)
{
    return chi_square_of_positions(chi_square_pearson(grounds->tally), grounds->tally);
}

const BiasTest test_positions = {"positions", "chi-square, positions", 0, run};
