#include "stats/distance/stuck.h"

#include <math.h>

#include "stats/bias/gaps.h"
#include "stats/bias/hand.h"
#include "stats/fair/tails.h"

/* An event stands out if its relative excess, squared, is this many times the signal. Such events
 * together then have a chance of at most a third. */
#define STANDS_OUT 3
#define BEYOND_LUCK 36 /* six standard errors, squared */
#define FEW_DECKS 0.4  /* a share */

/* What one event adds to the signal if it stands out, and else 0. */
static double stuck_in_event(double count, double chance, double trials, double signal)
{
    const double excess = count / (chance * trials) - 1;
    const double own = chance * excess * excess;
    return excess * excess > STANDS_OUT * signal && own * trials > BEYOND_LUCK ? own : 0;
}

/* Only gaps of two or more, since the neighbours have the others. */
static double stuck_in_gaps(const Tally *tally, double signal)
{
    const int gaps = tally->shape.cards - 1;
    const double decks = gaps_decks(tally);
    double stuck = 0;
    for (int pair = 0; pair < tally->shape.gaps.pairs; pair++)
        for (int cell = pair * gaps + 1; cell < (pair + 1) * gaps - 1; cell++)
            stuck += stuck_in_event((double)tally_part(tally, PART_GAPS)[cell], 1.0 / gaps, decks,
                                    signal);
    return stuck;
}

double stuck_in_order(const Tally *tally, double signal)
{
    const int cards = tally->shape.cards;
    const double trials = (double)tally->trials;
    double stuck = 0;
    if (!(signal > 0) || trials < chi_square_trials_needed(cards))
        return 0;
    for (int a = 0; a < cards; a++) {
        for (int b = 0; b < cards; b++) {
            stuck += stuck_in_event(tally_position(tally, b, a), 1.0 / cards, trials, signal);
            if (a != b)
                stuck += stuck_in_event(tally_neighbour(tally, a, b), 1.0 / cards, trials, signal);
        }
    }
    const bool each_pair = tally_covers(tally, NEEDS_GAPS) && tally->shape.gaps.row_pairs == 1;
    return stuck + (each_pair ? stuck_in_gaps(tally, signal) : 0);
}

double stuck_in_hand(const Tally *tally, double signal)
{
    const int cards = tally->shape.cards;
    const int hand = tally->shape.hand;
    const double trials = (double)tally->trials;
    double held[MAX_CARDS];
    double stuck = 0;
    if (!(signal > 0) || trials < hand_trials_needed(tally->shape))
        return 0;
    for (int a = 0; a < cards; a++) {
        const Figure chance = hand_chance_of_card(tally, a);
        held[a] = chance.found / chance.fair - 1;
        stuck += stuck_in_event(chance.found * trials, chance.fair, trials, signal);
        /* Of a pair's excess, only what its two cards do not explain. */
        const double both = chance.fair * (hand - 1) / (cards - 1);
        for (int b = 0; hand > 1 && b < a; b++)
            stuck += stuck_in_event(hand_count_of_pair(tally, a, b) -
                                        both * trials * (held[a] + held[b]),
                                    both, trials, signal);
    }
    return stuck;
}

double stuck_decks(const FindingsInput *input)
{
    const Tally *tally = input->tally;
    const RepeatFindings *repeats = &input->repeats;
    const double trials = (double)tally->trials;
    /* Where one order keeps coming back, the equal pairs are half the square of its decks. */
    const bool one_order =
        repeats_abound(repeats) && 4 * repeats->pairs > repeats->repeated * repeats->repeated;
    double share = one_order ? (repeats->repeated + 1) / repeats->watched : 0;
    double furthest = 0; /* of the histograms from their laws, beyond luck */
    for (StatisticId id = 0; tally_covers(tally, COVERS_ORDER) && id < STATISTIC_COUNT; id++) {
        const Law *law = &laws_of(tally->shape.cards)->of[id];
        if (!law->log_chance || statistic_at(id)->binned)
            continue;
        double impossible = 0;
        double excess = 0;
        for (int value = 0; value < law->values; value++) {
            const double found =
                (double)tally_part(tally, PART_STATISTICS + (int)id)[value] / trials;
            const double fair = exp(law->log_chance[value]);
            impossible += fair * trials < exp(DETECTION_LOG_P) ? found : 0;
            excess += fmax(found - fair - sqrt(BEYOND_LUCK * fair / trials), 0);
        }
        share = fmax(share, impossible);
        furthest = fmax(furthest, excess);
    }
    return share < FEW_DECKS && furthest < 2 * share ? share : 0;
}
