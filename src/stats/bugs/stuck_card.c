/* A fair shuffle of all but a few cards, which are always in the same place. */
#include <stdlib.h>

#include "base/memory.h"
#include "stats/bias/positions.h"
#include "stats/bugs/bug.h"
#include "stats/fair/tails.h"

/* Returns how many there are. A stuck card's place is counted from 1, and any other's is 0. */
static int find_stuck(const Tally *tally, int *place_of, bool *is_taken)
{
    const DeckList *list = tally->shape.observed.by_name ? tally->shape.list : NULL;
    int stuck = 0;
    for (int place = 0; place < shape_seen(&tally->shape); place++) {
        int card = 0;
        while (tally_position(tally, card, place) == 0)
            card++;
        if (bug_copies_at(tally, card, place) < (double)tally->trials)
            continue;
        int copy = list ? 0 : card;
        while (list && (place_of[copy] || list->name_of[copy] != list->name_of[card]))
            copy++;
        place_of[copy] = place + 1;
        is_taken[place] = true;
        stuck++;
    }
    return stuck;
}

static bool recognise(const Tally *tally, Diagnosis *found)
{
    const int cards = tally->shape.cards;
    int place_of[MAX_CARDS] = {0};
    bool is_taken[MAX_CARDS] = {false};
    found->amount = find_stuck(tally, place_of, is_taken);
    if (found->amount == 0 || 2 * found->amount > shape_seen(&tally->shape))
        return false;
    double *chances = memory_new((size_t)cards * (size_t)cards, sizeof *chances);
    for (int card = cards - 1; card >= 0; card--) {
        for (int place = 0; place < cards; place++)
            chances[card * cards + place] = place_of[card] || is_taken[place]
                                                ? place_of[card] == place + 1
                                                : 1.0 / (cards - found->amount);
        if (place_of[card])
            *found = (Diagnosis){found->bug, found->amount, card, .place = place_of[card] - 1};
    }
    const bool fits = positions_test(tally, chances).log_p > DETECTION_LOG_P;
    free(chances);
    return fits;
}

const Bug bug_stuck_card = {
    .key = "stuck-card",
    .name = N_("a card that never moves"),
    .cure = N_("The loop or the random index misses an end of the deck, or the card is added after "
               "the shuffle. For i from n-1 down to 1, pick j from 0 to i, both included."),
    .recognise = recognise,
};
