/* Whether even and odd orders are equally common. No few cards show it, yet a shuffle that makes
 * only even orders is half way to not shuffled. */
#include "stats/bias/bias.h"

static ChiSquare run(const FindingsInput *input)
{
    return chi_square_of_parity(input->tally);
}

const BiasTest test_parity = {"parity", "chi-square, even or odd", COVERS_ORDER, run};
