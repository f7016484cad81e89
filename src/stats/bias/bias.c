#include "stats/bias/bias.h"

#include "stats/bias/gaps.h"
#include "stats/bias/hand.h"
#include "stats/bias/positions.h"
#include "stats/bias/precedence.h"
#include "stats/bias/question_test.h"

static ChiSquare fair_positions(const Tally *tally)
{
    return positions_test(tally, NULL);
}

static const BiasTest tests[BIAS_TEST_COUNT] = {
    [BIAS_POSITIONS] = {"positions", N_("chi-square, positions"), COVERS_PLACES, fair_positions},
    [BIAS_NEIGHBOURS] = {"neighbours", N_("chi-square, neighbours"), COVERS_ORDER,
                         chi_square_of_neighbours},
    [BIAS_GAPS] = {"gaps", N_("chi-square, gaps"), NEEDS_GAPS, gaps_test},
    [BIAS_SUCCESSORS] = {"successors", N_("chi-square, old pairs"), NEEDS_GAPS, successors_test},
    [BIAS_PRECEDENCE] = {"precedence", N_("chi-square, which first"), NEEDS_GAPS, precedence_test},
    [BIAS_PAIR_BET] = {"pair_bet", N_("a bet on pairs of cards"), COVERS_ORDER, NULL},
    [BIAS_ORDERS] = {"orders", N_("chi-square, whole orders"), COVERS_ORDER, chi_square_of_orders},
    [BIAS_PARITY] = {"parity", N_("chi-square, even or odd"), COVERS_ORDER, chi_square_of_parity},
    [BIAS_REPEATS] = {NULL, N_("repeated orders"), COVERS_REPEATS, NULL},
    [BIAS_HANDS] = {"hand_counts", N_("chi-square, hands"), COVERS_COUNTS, hand_counts_test},
    [BIAS_QUESTIONS] = {NULL, N_("your questions"), COVERS_QUESTIONS, questions_test},
};

const BiasTest *bias_test_at(BiasTestId id)
{
    return &tests[id];
}

ChiSquare bias_test_run(BiasTestId id, const FindingsInput *input)
{
    if (!tally_covers(input->tally, tests[id].needs))
        return CHI_SQUARE_NONE;
    if (id == BIAS_REPEATS) /* they are counted outside the tally */
        return (ChiSquare){NAN, NAN, input->repeats.log_p};
    return tests[id].run ? tests[id].run(input->tally) : CHI_SQUARE_NONE;
}
