#include "stats/distance/counted.h"

#include "shuffle/entropy.h"
#include "stats/bias/gaps.h"
#include "stats/bias/hand.h"
#include "stats/bias/precedence.h"
#include "stats/bias/question_test.h"
#include "stats/distance/stuck.h"

#define MARGIN_RISK 0.001 /* the chance that a histogram ever strays beyond the margin */

/* The deck's sharp signal may pass it only if the wide one rules out this many tolerances. */
#define WIDE_SLACK 2

static Excess excess_of(ChiSquare test, const Tally *tally)
{
    return (Excess){(test.value - test.df) / (double)tally->trials, .df = test.df};
}

/* Adds a test of only so many `decks`, whose sample ends at batch `end`. */
static Excess with_sample(Excess excess, ChiSquare test, double decks, uint64_t end,
                          const Tally *tally)
{
    excess.signal += (test.value - test.df) / decks;
    excess.sample_df = test.df;
    excess.sample_share = decks / (double)tally->trials;
    excess.most_sampled = (double)end * BATCH_DECKS / tally->shape.gaps.every;
    return excess;
}

/* The wide signals overlap, so they cannot be added. One replaces another that it stands clear of.
 */
static void try_wide(Counted *counted, Excess other)
{
    const Signal signal = counted_signal(counted, &other);
    if (signal.value - fmax(counted->wide.signal, 0) > SIGNAL_CLEAR_SIGMAS * signal.noise)
        counted->wide = other;
}

/* Positions, parity and gaps are uncorrelated in a fair deck, so the wide signal counts nothing
 * twice. The neighbours are a part of them, which the sharp signal takes in place of the gaps. */
static void count_order(Counted *counted, const Tally *tally)
{
    const ChiSquare common = chi_square_add(
        chi_square_of_positions(chi_square_pearson(tally), tally), chi_square_of_parity(tally));
    counted->sharp = excess_of(chi_square_add(common, chi_square_of_neighbours(tally)), tally);
    if (!tally_covers(tally, NEEDS_GAPS))
        return;
    const GapLayout *layout = &tally->shape.gaps;
    const double decks = gaps_decks(tally);
    counted->sharp =
        with_sample(counted->sharp, gaps_test_of_successors(tally), decks, layout->end, tally);
    counted->wide =
        with_sample(excess_of(common, tally), gaps_test(tally), decks, layout->end, tally);
    const ChiSquare others[] = {successors_test(tally), precedence_test(tally)};
    for (int i = 0; i < COUNT_OF(others); i++)
        try_wide(counted, with_sample(excess_of(common, tally), others[i], precedence_decks(tally),
                                      layout->precedence_end, tally));
    counted->sharp.stuck = counted->wide.stuck =
        stuck_in_order(tally, counted_taken(counted).value);
}

static void count_hand(Counted *counted, const FindingsInput *input)
{
    const Tally *tally = input->tally;
    const EqualHands equal = input->equal_hands;
    counted->sharp = excess_of(hand_chi_square(tally), tally);
    counted->sharp.stuck = stuck_in_hand(tally, counted->sharp.signal);
    /* A few decks that are logged twice would look like a large bias in the hand. */
    if (equal.hands == 0 || repeats_abound(&input->repeats))
        return;
    counted->wide =
        (Excess){equal.signal, fmax(equal.stuck, counted->sharp.stuck),
                 .sample_df = equal.kinds - 1, .sample_share = 1, .most_sampled = equal.most};
}

static void allow_for_decks(Excess *excess, double share)
{
    const double most = share * share * (excess->df + excess->sample_df);
    excess->stuck = fmax(excess->stuck, share > 0 ? fmin(most, excess->signal) : 0);
}

Counted counted_of(const FindingsInput *input, Goal goal)
{
    const Tally *tally = input->tally;
    const TallyShape shape = tally->shape;
    const bool order = goal == GOAL_ORDER;
    Counted counted = {
        .goal = goal,
        .trials = (double)tally->trials,
        .witnesses = order ? witnesses_of_order(tally) : hand_witnesses(tally),
        .size = order ? shape.cards : shape.hand,
        .sharp = {NAN, .df = NAN},
        .wide = {NAN, .df = NAN},
        .settled_trials = order ? chi_square_trials_needed(shape.cards) : hand_trials_needed(shape),
        .stuck_decks = stuck_decks(input),
        .unseen = input->tolerance * sqrt(input->least_to_pass),
        .bits_needed = order ? log2_factorial(shape.cards) : log2_choose(shape.cards, shape.hand),
    };
    questions_witness(&counted.witnesses, tally, !order);
    if (order && tally_covers(tally, COVERS_ORDER))
        count_order(&counted, tally);
    if (!order && tally_covers(tally, COVERS_HANDS))
        count_hand(&counted, input);
    allow_for_decks(&counted.sharp, counted.stuck_decks);
    allow_for_decks(&counted.wide, counted.stuck_decks);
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
    const double sampled =
        excess->sample_df > 0 ? fmin(trials * excess->sample_share, excess->most_sampled) : trials;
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
    const double missed = fmax(distance_of_signal(signal_top(wide)) / WIDE_SLACK,
                               counted->unseen / sqrt(counted->trials));
    return (Estimate){distance_of_signal(fmax(bell.value, sharp.value)),
                      fmax(signal_low(bell), signal_low(sharp)),
                      hand ? fmin(distance_at_most(signal_top(taken)), 1)
                           : CLAMP(missed, distance_of_signal(signal_top(taken)), 1)};
}
