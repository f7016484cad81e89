/* Whether even and odd orders are equally common. No few cards show it, yet a shuffle that makes
 * only even orders is half way to not shuffled. */
#include "stats/bias/bias.h"

static ChiSquare run(const Grounds *grounds)
{
    return chi_square_of_parity(grounds->tally);
}

const BiasTest test_parity = {"parity", "chi-square, even or odd", COVERS_ORDER, run};
