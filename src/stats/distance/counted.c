#include "stats/distance/counted.h"

#include "shuffle/entropy.h"
#include "stats/bias/gaps.h"
#include "stats/bias/hand.h"
#include "stats/bias/question_test.h"
#include "stats/distance/stuck.h"

#define MARGIN_RISK 0.001 /* the chance that a histogram ever strays beyond the margin */

/* The deck's sharp signal may pass it only if the wide one rules out this many tolerances. */
#define WIDE_SLACK 2

static Excess excess_of(ChiSquare all, double trials, ChiSquare sample, double sampled)
{
    return (Excess){(all.value - all.df) / trials + (sample.value - sample.df) / sampled, 0, all.df,
                    sample.df};
}

/* Positions, parity and gaps are uncorrelated in a fair deck, so the wide signal counts nothing
 * twice. The neighbours are a part of them, which the sharp signal takes in place of the gaps. */
static void count_order(Counted *counted, const Tally *tally)
{
    const double trials = counted->trials;
    const ChiSquare common = chi_square_add(
        chi_square_of_positions(chi_square_pearson(tally), tally), chi_square_of_parity(tally));
    const ChiSquare near = chi_square_add(common, chi_square_of_neighbours(tally));
    if (!tally_covers(tally, NEEDS_GAPS)) {
        counted->sharp = excess_of(near, trials, (ChiSquare){0}, trials);
        return;
    }
    const GapLayout *layout = &tally->shape.gaps;
    const double decks = gaps_decks(tally);
    counted->sample_share = decks / trials;
    counted->most_sampled = (double)layout->end * BATCH_DECKS / layout->every;
    counted->sharp = excess_of(near, trials, gaps_test_of_successors(tally), decks);
    counted->wide = excess_of(common, trials, gaps_test(tally), decks);
    counted->sharp.stuck = counted->wide.stuck =
        stuck_in_order(tally, counted_taken(counted).value);
}

static void count_hand(Counted *counted, const FindingsInput *input)
{
    const Tally *tally = input->tally;
    const EqualHands equal = input->equal_hands;
    counted->sharp = excess_of(hand_chi_square(tally), counted->trials, (ChiSquare){0}, 1);
    counted->sharp.stuck = stuck_in_hand(tally, counted->sharp.signal);
    /* A few decks that are logged twice would look like a large bias in the hand. */
    if (equal.hands == 0 || repeats_abound(&input->repeats))
        return;
    counted->most_sampled = equal.most;
    counted->wide = (Excess){equal.signal, fmax(equal.stuck, counted->sharp.stuck),
                             .sample_df = equal.kinds - 1};
}

Counted counted_of(const FindingsInput *input, Goal goal)
{
    const Tally *tally = input->tally;
    const TallyShape shape = tally->shape;
    const bool order = goal == GOAL_ORDER;
    Counted counted = {
        .goal = goal,
        .trials = (double)tally->trials,
        .sample_share = 1,
        .most_sampled = INFINITY,
        .witnesses = order ? witnesses_of_order(tally) : hand_witnesses(tally),
        .size = order ? shape.cards : shape.hand,
        .sharp = {NAN, .df = NAN},
        .wide = {NAN, .df = NAN},
        .settled_trials = order ? chi_square_trials_needed(shape.cards) : hand_trials_needed(shape),
        .bits_needed = order ? log2_factorial(shape.cards) : log2_choose(shape.cards, shape.hand),
    };
    questions_witness(&counted.witnesses, tally, !order);
    if (order && tally_covers(tally, COVERS_ORDER))
        count_order(&counted, tally);
    if (!order && tally_covers(tally, COVERS_HANDS))
        count_hand(&counted, input);
    return counted;
}

/* Hoeffding's inequality, summed over every set of bins, every histogram and every number of
 * trials. */
double counted_margin(const Counted *counted)
{
    const double looks =
        MAX(counted->witnesses.histograms, 1) * counted->trials * (counted->trials + 1);
    return sqrt(((counted->size + 1) * M_LN2 + log(looks / MARGIN_RISK)) / (2 * counted->trials));
}

Signal counted_signal(const Counted *counted, const Excess *excess)
{
    const double trials = counted->trials;
    const double sampled = excess->sample_df > 0
                               ? fmin(trials * counted->sample_share, counted->most_sampled)
                               : trials;
    const double variance = 2 * excess->df / (trials * trials) +
                            2 * excess->sample_df / (sampled * sampled) +
                            4 * fmax(excess->signal, 0) / sampled;
    return (Signal){excess->signal, sqrt(variance), excess->stuck};
}

bool counted_takes_wide(const Counted *counted)
{
    const Signal wide = counted_signal(counted, &counted->wide);
    return wide.value - counted->sharp.signal > SIGNAL_CLEAR_SIGMAS * wide.noise;
}

Signal counted_taken(const Counted *counted)
{
    return counted_signal(counted, counted_takes_wide(counted) ? &counted->wide : &counted->sharp);
}

/* Equal hands give the whole chi-square distance. For a bell shape that is e^s - 1, where s is what
 * single cards and pairs would show. Hands that are far too common are no part of the bell. */
static Signal bell_of_equal_hands(Signal whole)
{
    const double rest = fmax(whole.value - whole.stuck, 0);
    return (Signal){log1p(rest), whole.noise / (1 + rest), whole.stuck / 2};
}

Estimate counted_estimate(const Counted *counted)
{
    const Signal sharp = counted_signal(counted, &counted->sharp);
    const Signal wide = counted_signal(counted, &counted->wide);
    const Signal taken = counted_taken(counted);
    if (isnan(taken.value) || counted->trials < counted->settled_trials)
        return ESTIMATE_NONE;
    const bool hand = counted->goal == GOAL_HAND;
    const Signal bell = hand && counted_takes_wide(counted) ? bell_of_equal_hands(wide) : taken;
    return (Estimate){distance_of_signal(fmax(bell.value, sharp.value)),
                      fmax(signal_low(bell), signal_low(sharp)),
                      hand ? fmin(distance_at_most(signal_top(taken)), 1)
                           : fmax(distance_of_signal(signal_top(taken)),
                                  distance_of_signal(signal_top(wide)) / WIDE_SLACK)};
}
