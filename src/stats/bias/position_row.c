/* Whether every card ends at every position equally often. */
#include "stats/bias/bias.h"
#include "stats/bias/positions.h"

static ChiSquare run(const Grounds *grounds)
{
    return places_test(grounds->tally, NULL);
}

const BiasTest test_positions = {"positions", "chi-square, positions", COVERS_PLACES, run};
