/* Whether the hand holds each group and each name as often as it should. A hand that is smoothed
 * has the right mean and too few extremes, which no test of positions sees. */
#include <math.h>

#include "stats/bias/bias.h"
#include "stats/bias/hand.h"
#include "stats/fair/tails.h"

typedef struct {
    ChiSquare surest;
    int tried;
} Trial;

static void try_test(Trial *trial, ChiSquare test)
{
    if (!isnan(test.log_p) && (trial->tried++ == 0 || test.log_p < trial->surest.log_p))
        trial->surest = test;
}

static void try_odds(Trial *trial, HandOdds odds)
{
    try_test(trial, hand_odds_test(&odds));
}

static ChiSquare run(const FindingsInput *input)
{
    const Tally *tally = input->tally;
    const TallyShape *shape = &tally->shape;
    const double trials = (double)tally->trials;
    Trial trial = {CHI_SQUARE_NONE, 0};
    for (int group = 0; tally_covers(tally, NEEDS_GROUPS) && group < shape->game->groups; group++)
        try_odds(&trial, hand_odds_of_group(tally, group));
    for (int name = 0; tally_covers(tally, NEEDS_COPIES) && name < shape->list->names; name++)
        try_odds(&trial, hand_odds_of_name(tally, name));
    if (tally_covers(tally, NEEDS_REVEALED))
        try_odds(&trial, hand_odds_of_revealed(tally));
    if (tally_covers(tally, COVERS_HANDS) && shape->observed.unseen > 0 &&
        !shape->observed.by_name) {
        try_odds(&trial, hand_odds_of_runs(tally));
        for (int card = 0; card < shape->cards; card++) {
            const Figure held = hand_chance_of_card(tally, card);
            const double hands = round(held.found * trials);
            const double pearson =
                pow(hands - held.fair * trials, 2) / (trials * held.fair * (1 - held.fair));
            try_test(&trial, (ChiSquare){pearson, 1, tail_binomial(hands, trials, held.fair)});
        }
    }
    if (trial.tried > 0)
        trial.surest.log_p = fmin(trial.surest.log_p + log(trial.tried), 0);
    return trial.surest;
}

const BiasTest test_hands = {"hand_counts", "chi-square, hands", COVERS_COUNTS, run};
