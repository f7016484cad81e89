#include "stats/bugs/start_order.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "deck/playing_cards.h"
#include "stats/bugs/bug_list.h"
#include "stats/bugs/profile.h"

enum { SIMULATED_DECKS = 8000 };

typedef struct {
    const Tally *tally;
    uint8_t orders[USUAL_ORDERS][MAX_PLAYING_CARDS];
    int best;
    double best_score;
} StartSearch;

/* Scores each order by the correlation of the positions that were found with those of a bug. */
static void try_orders(StartSearch *search, const double *positions, double trials)
{
    const int cards = search->tally->shape.cards;
    const int seen = shape_seen(&search->tally->shape);
    double likeness[MAX_PLAYING_CARDS][MAX_PLAYING_CARDS] = {{0}}; /* by card and where it began */
    double size = 0;
    for (int began = 0; began < cards; began++) {
        for (int place = 0; place < seen; place++) {
            const double bias = positions[began * cards + place] / trials - 1.0 / cards;
            size += bias * bias;
            for (int card = 0; card < cards; card++)
                likeness[card][began] += bias * tally_position(search->tally, card, place);
        }
    }
    for (int order = 0; order < USUAL_ORDERS && size > 1e-12; order++) {
        double score = 0;
        for (int began = 0; began < cards; began++)
            score += likeness[search->orders[order][began]][began] / sqrt(size);
        if (score > search->best_score * (1 + 1e-9)) { /* of equals, the first is the most usual */
            search->best_score = score;
            search->best = order;
        }
    }
}

/* The shape of a bug's bias hardly depends on its amount, so any will do. */
static void try_bug(StartSearch *search, const Bug *bug)
{
    const int cards = search->tally->shape.cards;
    const int amount = bug->amount ? cards / 4 + 1 : 0;
    double chances[MAX_PLAYING_CARDS * MAX_PLAYING_CARDS];
    for (int way = 0; bug->chances && way < MAX(bug->ways, 1); way++) {
        bug->chances(cards, amount + way, chances);
        try_orders(search, chances, 1);
        bug_mirror(chances, cards);
        try_orders(search, chances, 1);
    }
    for (int way = 0; way < bug->simulated_ways; way++) {
        Profile *profile = profile_simulate(bug, way, cards, amount, SIMULATED_DECKS);
        try_orders(search, profile->positions, profile->trials);
        free(profile);
    }
}

/* An audit that is given no order assumes that of the labels' bytes. */
static bool is_assumed(const char *const *labels, int cards)
{
    for (int card = 0; card < cards; card++)
        if (!labels[card] || (card > 0 && strcmp(labels[card - 1], labels[card]) > 0))
            return false;
    return true;
}

static bool renumber(Tally *copy, const Tally *tally, const uint8_t *start)
{
    const int cards = tally->shape.cards;
    if (!tally_copy(copy, tally, &(Error){""}))
        return false;
    for (int card = 0; card < cards; card++) {
        for (int other = 0; other < cards; other++) {
            tally_part(copy, PART_POSITIONS)[other * cards + card] =
                (uint64_t)tally_position(tally, start[card], other);
            if (tally_covers(tally, COVERS_ORDER))
                tally_part(copy, PART_NEIGHBOURS)[card * (cards + 1) + other] =
                    (uint64_t)tally_neighbour(tally, start[card], start[other]);
        }
    }
    return true;
}

bool start_order_guess(const Tally *tally, uint8_t start[MAX_PLAYING_CARDS], Tally *copy)
{
    const int cards = tally->shape.cards;
    const char *const *labels = tally->shape.observed.labels;
    PlayingCard deck[MAX_PLAYING_CARDS];
    if (!labels || cards > MAX_PLAYING_CARDS || !is_assumed(labels, cards) ||
        !playing_cards_read(labels, cards, deck))
        return false;
    StartSearch search = {.tally = tally};
    for (int order = 0; order < USUAL_ORDERS; order++)
        playing_cards_sort(deck, cards, order, search.orders[order]);
    for (int i = 0; bug_at(i); i++)
        try_bug(&search, bug_at(i));
    memcpy(start, search.orders[search.best], MAX_PLAYING_CARDS);
    return renumber(copy, tally, start);
}
