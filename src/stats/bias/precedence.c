/* A pair's lead is how much more often one of the two comes first than the other. A part of the
 * leads follows from the mean place of each card, and the map has that. What is left has a variance
 * of a third for each deck, in (n-1)(n-2)/2 directions (Marden, Analyzing and Modeling Rank Data).
 */
#include "stats/bias/precedence.h"

#include <math.h>

double precedence_decks(const Tally *tally)
{
    return (double)*tally_part(tally, PART_CARD_PRECEDENCE);
}

static ChiSquare test_of(const Tally *tally, TallyPart part)
{
    const int cards = tally->shape.cards;
    const double decks = precedence_decks(tally);
    const uint64_t *cell = tally_part(tally, (int)part);
    double totals[MAX_CARDS] = {0};
    double squares = 0;
    for (int a = 0; a < cards; a++, cell++) {
        for (int b = 0; b < a; b++, cell++) {
            const double lead = 2 * (double)*cell - decks;
            squares += lead * lead;
            totals[a] += lead;
            totals[b] -= lead;
        }
    }
    for (int a = 0; a < cards; a++)
        squares -= totals[a] * totals[a] / cards;
    return chi_square_of(3 * fmax(squares, 0) / decks, (cards - 1) * (cards - 2) / 2.0,
                         decks >= chi_square_trials_needed(cards));
}

ChiSquare precedence_test(const Tally *tally)
{
    const ChiSquare of_cards = test_of(tally, PART_CARD_PRECEDENCE);
    const ChiSquare of_places = test_of(tally, PART_PLACE_PRECEDENCE);
    ChiSquare surer = of_cards.value > of_places.value ? of_cards : of_places;
    surer.log_p = MIN(0, surer.log_p + M_LN2);
    return surer;
}

/* The successors are the neighbours of the inverse order, which is fair when the order is. */
ChiSquare successors_test(const Tally *tally)
{
    return chi_square_of_adjacent(tally_part(tally, PART_SUCCESSORS), tally->shape.cards,
                                  precedence_decks(tally));
}
