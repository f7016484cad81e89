#include "stats/distance/counted.h"

#include <math.h>

#include "base/macros.h"
#include "shuffle/entropy.h"
#include "stats/bias/hand.h"
#include "stats/bias/question_test.h"

#define MARGIN_RISK 0.001 /* the chance that a histogram ever strays beyond the margin */
#define ESTIMATE_SIGMAS 6

static ChiSquare pooled_for_order(const Tally *tally)
{
    ChiSquare pooled = chi_square_of_positions(chi_square_pearson(tally), tally);
    pooled = chi_square_add(pooled, chi_square_of_parity(tally));
    pooled = chi_square_add(pooled, chi_square_of_neighbours(tally));
    return tally_covers(tally, COVERS_GAPS) ? chi_square_add(pooled, chi_square_of_gaps(tally))
                                            : pooled;
}

Counted counted_of(const Tally *tally, Goal goal)
{
    const TallyShape shape = tally->shape;
    const bool order = goal == GOAL_ORDER;
    const double trials = (double)tally->trials;
    ChiSquare pooled = CHI_SQUARE_NONE;
    if (tally_covers(tally, order ? COVERS_ORDER : COVERS_HANDS))
        pooled = order ? pooled_for_order(tally) : hand_chi_square(tally);
    Witnesses witnesses = order ? witnesses_of_order(tally) : hand_witnesses(tally);
    questions_witness(&witnesses, tally, !order);
    return (Counted){
        .trials = trials,
        .witnesses = witnesses,
        .size = order ? shape.cards : shape.hand,
        .df = pooled.df,
        .signal = (pooled.value - pooled.df) / trials,
        .settled_trials = order ? chi_square_trials_needed(shape.cards) : hand_trials_needed(shape),
        .bits_needed = order ? log2_factorial(shape.cards) : log2_choose(shape.cards, shape.hand),
    };
}

/* Hoeffding's inequality, summed over every set of bins, every histogram and every number of
 * trials. */
double counted_margin(const Counted *counted)
{
    const double looks =
        MAX(counted->witnesses.histograms, 1) * counted->trials * (counted->trials + 1);
    return sqrt(((counted->size + 1) * M_LN2 + log(looks / MARGIN_RISK)) / (2 * counted->trials));
}

double counted_noise(const Counted *counted)
{
    return sqrt(2 * counted->df + 4 * fmax(0, counted->signal) * counted->trials) / counted->trials;
}

Estimate counted_estimate(const Counted *counted)
{
    const double spread = ESTIMATE_SIGMAS * counted_noise(counted);
    if (isnan(counted->signal) || counted->trials < counted->settled_trials)
        return ESTIMATE_NONE;
    return (Estimate){distance_of_signal(counted->signal),
                      distance_of_signal(counted->signal - spread),
                      distance_of_signal(counted->signal + spread)};
}

double distance_of_signal(double signal)
{
    return erf(sqrt(fmax(0, signal) / 8));
}
