#include "stats/bias/hand.h"

#include "shuffle/entropy.h"
#include "stats/fair/tails.h"

/* For `marked` cards of the deck. `counts` is their histogram, or NULL to leave it empty. */
static HandOdds odds_of_marked(const Tally *tally, int marked, const uint64_t *counts)
{
    HandOdds odds = {.bins = tally->shape.hand + 1, .trials = (double)tally->trials};
    for (int k = 0; k < odds.bins; k++) {
        odds.fair[k] = hypergeometric(k, marked, tally->shape.cards, tally->shape.hand);
        odds.counts[k] = counts ? (double)counts[k] : 0;
    }
    return odds;
}

HandOdds hand_odds_of_name(const Tally *tally, int name)
{
    const int hand = tally->shape.hand;
    const uint64_t *more_than = tally_part(tally, PART_HAND_COPIES) + (ptrdiff_t)name * hand;
    HandOdds odds = odds_of_marked(tally, tally->shape.list->copies[name], NULL);
    for (int k = 0; k <= hand; k++) {
        uint64_t at_least = k == 0 ? tally->trials : more_than[k - 1];
        odds.counts[k] = (double)(at_least - (k < hand ? more_than[k] : 0));
    }
    return odds;
}

HandOdds hand_odds_of_group(const Tally *tally, int group)
{
    return odds_of_marked(tally, tally->shape.game->group[group].cards,
                          tally_part(tally, PART_HAND_GROUPS) + group * (tally->shape.hand + 1));
}

HandOdds hand_odds_of_revealed(const Tally *tally)
{
    return odds_of_marked(tally, tally->shape.revealed, tally_part(tally, PART_HAND_REVEALED));
}

/* s pairs have chance C(h-1, s) C(n-h+1, h-s) / C(n, h): the law of h-1 marked cards. */
HandOdds hand_odds_of_runs(const Tally *tally)
{
    return odds_of_marked(tally, tally->shape.hand - 1, tally_part(tally, PART_HAND_RUNS));
}

Figure hand_at_least(const HandOdds *odds, int cards)
{
    Figure chance = {0};
    for (int k = cards; k < odds->bins; k++) {
        chance.found += odds->counts[k];
        chance.fair += odds->fair[k];
    }
    return (Figure){chance.found / odds->trials, fmin(chance.fair, 1)};
}

Figure hand_mean(const HandOdds *odds)
{
    Figure mean = {0};
    for (int k = 1; k < odds->bins; k++) {
        mean.found += k * odds->counts[k] / odds->trials;
        mean.fair += k * odds->fair[k];
    }
    return mean;
}

/* Pearson's sum overstates a rare count that is too high, and the likelihood ratio one that is too
 * low, so p is that of the smaller. */
ChiSquare hand_odds_test(const HandOdds *odds)
{
    enum { LEAST_EXPECTED = 5 };
    Figure bin = {0};
    double left = odds->trials;
    double pearson = 0;
    double ratio = 0;
    int bins = 0;
    for (int k = 0; k < odds->bins; k++) {
        bin.found += odds->counts[k];
        bin.fair += odds->fair[k] * odds->trials;
        left -= odds->fair[k] * odds->trials;
        if (k < odds->bins - 1 && fmin(bin.fair, left) < LEAST_EXPECTED)
            continue;
        pearson += pow(bin.found - bin.fair, 2) / bin.fair;
        ratio += bin.found > 0 ? 2 * bin.found * log(bin.found / bin.fair) : 0;
        bin = (Figure){0};
        bins++;
    }
    if (bins < 2)
        return CHI_SQUARE_NONE;
    return (ChiSquare){pearson, bins - 1, tail_chi_square(fmin(pearson, ratio), bins - 1)};
}

static double hands_with(const Tally *tally, int card)
{
    double hands = 0;
    for (int position = 0; position < tally->shape.hand; position++)
        hands += tally_position(tally, card, position);
    return hands;
}

Figure hand_chance_of_card(const Tally *tally, int card)
{
    return (Figure){hands_with(tally, card) / (double)tally->trials,
                    (double)tally->shape.hand / tally->shape.cards};
}

/* From the chances that one, two overlapping, or two separate pairs of neighbours match. */
static void fair_clumps(const DeckList *list, double *mean, double *variance)
{
    const double n = list->cards;
    double twos = 0;
    double threes = 0;
    double two_twos = 0;
    for (int name = 0; name < list->names; name++) {
        double c = list->copies[name];
        two_twos += 2 * twos * c * (c - 1) + c * (c - 1) * (c - 2) * (c - 3);
        twos += c * (c - 1);
        threes += c * (c - 1) * (c - 2);
    }
    *mean = twos / n;
    *variance = *mean + (2 * threes + two_twos) / (n * (n - 1)) - *mean * *mean;
}

Clumps hand_clumps(const Tally *tally)
{
    const DeckList *list = tally->shape.list;
    const double trials = (double)tally->trials;
    Clumps clumps = {0};
    for (int card = 0; card < list->cards; card++)
        for (int follower = 0; follower < list->cards; follower++)
            if (list->name_of[card] == list->name_of[follower])
                clumps.mean.found += tally_neighbour(tally, card, follower);
    clumps.mean.found /= trials;
    double variance = 0;
    fair_clumps(list, &clumps.mean.fair, &variance);
    double excess = clumps.mean.found - clumps.mean.fair;
    clumps.error = variance > 1e-9 ? sqrt(variance / trials) : 0;
    clumps.z = clumps.error > 0 ? excess / clumps.error : NAN;
    return clumps;
}

static void try_odds(Witnesses *witnesses, WitnessKind kind, int index, HandOdds odds)
{
    witnesses_try(witnesses, kind, index, odds.counts, odds.fair, odds.bins, odds.trials);
}

Witnesses hand_witnesses(const Tally *tally)
{
    const TallyShape shape = tally->shape;
    const double trials = (double)tally->trials;
    const double chance = (double)shape.hand / shape.cards;
    Witnesses witnesses = {0};
    if (tally_covers(tally, NEEDS_REVEALED))
        try_odds(&witnesses, WITNESS_REVEALED, 0, hand_odds_of_revealed(tally));
    for (int group = 0; tally_covers(tally, NEEDS_GROUPS) && group < shape.game->groups; group++)
        try_odds(&witnesses, WITNESS_GROUP, group, hand_odds_of_group(tally, group));
    for (int name = 0; tally_covers(tally, NEEDS_COPIES) && name < shape.list->names; name++)
        try_odds(&witnesses, WITNESS_COPIES, name, hand_odds_of_name(tally, name));
    if (tally_covers(tally, COVERS_HANDS))
        try_odds(&witnesses, WITNESS_HAND_RUNS, 0, hand_odds_of_runs(tally));
    for (int card = 0; tally_covers(tally, COVERS_PLACES) && card < shape.cards; card++) {
        double hands = hands_with(tally, card);
        try_odds(&witnesses, WITNESS_IN_HAND, card,
                 (HandOdds){2, {trials - hands, hands}, {1 - chance, chance}, trials});
    }
    return witnesses;
}

static bool has_pair_test(TallyShape shape)
{
    return shape.hand >= 2 && shape.hand <= shape.cards - 2;
}

double hand_trials_needed(TallyShape shape)
{
    double trials = 5.0 * shape.cards / shape.hand;
    if (has_pair_test(shape))
        return ceil(trials * (shape.cards - 1) / (shape.hand - 1));
    /* With nearly every card in the hand, it is the hands without a card that are rare. */
    return ceil(fmax(trials, 5.0 * shape.cards / (shape.cards - shape.hand)));
}

double hand_count_of_pair(const Tally *tally, int a, int b)
{
    const uint64_t *pairs = tally_part(tally, PART_HAND_PAIRS);
    return (double)(pairs[a * tally->shape.cards + b] + pairs[b * tally->shape.cards + a]);
}

/* What is left of each pair's count once the counts of its two cards are allowed for. */
static double pair_chi_square(const Tally *tally)
{
    const int n = tally->shape.cards;
    const int h = tally->shape.hand;
    const double trials = (double)tally->trials;
    double rows[MAX_CARDS] = {0};
    for (int a = 0; a < n; a++) {
        for (int b = 0; b < n; b++)
            rows[a] += hand_count_of_pair(tally, a, b);
        rows[a] /= n - 2;
    }
    const double overall = trials * h * (h - 1) / ((n - 1) * (n - 2));
    double sum = 0;
    for (int a = 0; a < n; a++) {
        for (int b = 0; b < a; b++) {
            double rest = hand_count_of_pair(tally, a, b) - rows[a] - rows[b] + overall;
            sum += rest * rest;
        }
    }
    return sum / (trials * exp2(log2_choose(n - 4, h - 2) - log2_choose(n, h)));
}

ChiSquare hand_chi_square(const Tally *tally)
{
    const double n = tally->shape.cards;
    const double h = tally->shape.hand;
    const double trials = (double)tally->trials;
    const bool settled = trials >= hand_trials_needed(tally->shape);
    double sum = 0;
    for (int card = 0; card < tally->shape.cards; card++) {
        double excess = hands_with(tally, card) - trials * h / n;
        sum += excess * excess;
    }
    ChiSquare cards = chi_square_of(sum / (trials * h * (n - h) / (n * (n - 1))), n - 1, settled);
    if (!has_pair_test(tally->shape))
        return cards;
    return chi_square_add(cards, chi_square_of(pair_chi_square(tally), n * (n - 3) / 2, settled));
}
