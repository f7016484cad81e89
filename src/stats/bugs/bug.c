#include "stats/bugs/bug.h"

double bug_excess_unmoved(const Tally *tally)
{
    const int seen = shape_seen(&tally->shape);
    const double n = tally->shape.cards;
    double stayed = 0;
    for (int card = 0; card < seen; card++)
        stayed += tally_position(tally, card, card) / (double)tally->trials / seen;
    return (stayed * n - 1) / (n - 1);
}

double bug_copies_at(const Tally *tally, int card, int place)
{
    if (!tally->shape.observed.by_name)
        return tally_position(tally, card, place);
    const uint16_t *name_of = tally->shape.list->name_of;
    double count = 0;
    for (int copy = 0; copy < tally->shape.cards; copy++)
        count += name_of[copy] == name_of[card] ? tally_position(tally, copy, place) : 0;
    return count;
}

void bug_mirror(double *chances, int cards)
{
    for (int cell = 0, other = cards * cards - 1; cell < other; cell++, other--) {
        const double kept = chances[cell];
        chances[cell] = chances[other];
        chances[other] = kept;
    }
}
