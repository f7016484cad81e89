#include "stats/bias/hand.h"
#include "stats/fair/tails.h"

typedef struct {
    ChiSquare test;
    int tried;
} SurestTest;

static void try_test(SurestTest *so_far, ChiSquare test)
{
    if (!isnan(test.log_p) && (so_far->tried++ == 0 || test.log_p < so_far->test.log_p))
        so_far->test = test;
}

static void try_odds(SurestTest *so_far, HandOdds odds)
{
    try_test(so_far, hand_odds_test(&odds));
}

ChiSquare hand_counts_test(const Tally *tally)
{
    const TallyShape *shape = &tally->shape;
    const double trials = (double)tally->trials;
    SurestTest so_far = {CHI_SQUARE_NONE, 0};
    for (int group = 0; tally_covers(tally, NEEDS_GROUPS) && group < shape->game->groups; group++)
        try_odds(&so_far, hand_odds_of_group(tally, group));
    for (int name = 0; tally_covers(tally, NEEDS_COPIES) && name < shape->list->names; name++)
        try_odds(&so_far, hand_odds_of_name(tally, name));
    if (tally_covers(tally, NEEDS_REVEALED))
        try_odds(&so_far, hand_odds_of_revealed(tally));
    if (tally_covers(tally, COVERS_HANDS) && shape->observed.unseen > 0 &&
        !shape->observed.by_name) {
        try_odds(&so_far, hand_odds_of_runs(tally));
        for (int card = 0; card < shape->cards; card++) {
            const Figure held = hand_chance_of_card(tally, card);
            const double hands = round(held.found * trials);
            const double pearson =
                pow(hands - held.fair * trials, 2) / (trials * held.fair * (1 - held.fair));
            try_test(&so_far, (ChiSquare){pearson, 1, tail_binomial(hands, trials, held.fair)});
        }
    }
    if (so_far.tried > 0)
        so_far.test.log_p = fmin(so_far.test.log_p + log(so_far.tried), 0);
    return so_far.test;
}
