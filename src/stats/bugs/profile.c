#include "stats/bugs/profile.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "shuffle/batch.h"

#define FIT_ERRORS 5    /* by which a misfit may exceed its mean */
#define CLEAR_ERRORS 10 /* by which the misfit of a fair shuffle must */
#define SLACK 0.02      /* of the latter, since each library sorts a little differently */

enum { FIRST_CARDS = 200000, MOST_CARDS = 10000000 }; /* to simulate */

bool profile_has_steps(const Tally *tally)
{
    return tally_covers(tally, COVERS_ORDER) && !tally->shape.observed.by_name &&
           !tally->shape.observed.unseen;
}

static Profile *profile_create(int cards, double trials)
{
    Profile *profile = NEW(Profile);
    profile->cards = cards;
    profile->blocks = MIN(cards, PROFILE_BLOCKS);
    profile->trials = trials;
    return profile;
}

static double *position_in(Profile *profile, int card, int position)
{
    const int blocks = profile->blocks;
    return &profile->positions[card * blocks / profile->cards * blocks +
                               position * blocks / profile->cards];
}

/* For NULL, what so many fair decks give on average. */
static Profile *profile_count(const Tally *tally, int cards, double trials)
{
    Profile *profile = profile_create(cards, trials);
    const bool has_steps = !tally || profile_has_steps(tally);
    for (int card = 0; card < cards; card++) {
        for (int other = 0; other < cards; other++) {
            *position_in(profile, card, other) +=
                tally ? tally_position(tally, card, other) : trials / cards;
            if (has_steps && other != card)
                profile->steps[cards + other - card] +=
                    tally ? tally_neighbour(tally, card, other) : trials / cards;
        }
    }
    return profile;
}

Profile *profile_simulate(const Bug *bug, int way, int cards, int amount, int trials)
{
    Profile *profile = profile_create(cards, trials);
    uint16_t deck[MAX_CARDS];
    Rng rng;
    rng_seed(&rng, NULL, 1, UINT64_MAX / 2);
    for (int trial = 0; trial < trials; trial++) {
        order_reset(deck, cards);
        bug->shuffle(&(BugTrial){&rng, deck, cards, amount, way});
        for (int place = 0; place < cards; place++) {
            ++*position_in(profile, deck[place], place);
            if (place > 0)
                profile->steps[cards + deck[place] - deck[place - 1]]++;
        }
    }
    return profile;
}

typedef struct {
    double excess, error; /* of a chi-square over its mean */
} Misfit;

/* The two-sample chi-square of one part. If `other` is exact, it adds no noise. */
static Misfit misfit_of(const Profile *found, const Profile *other, bool of_steps, bool exact)
{
    const double *a = of_steps ? found->steps : found->positions;
    const double *b = of_steps ? other->steps : other->positions;
    const double ratio = other->trials / found->trials;
    double sum = 0;
    double df = 0;
    for (int i = 0; i < (of_steps ? 2 * found->cards : found->blocks * found->blocks); i++) {
        if (a[i] + b[i] == 0)
            continue;
        sum += pow(a[i] * ratio - b[i], 2) / ((a[i] + b[i]) * ratio);
        df++;
    }
    return (Misfit){sum - df * (exact ? ratio / (1 + ratio) : 1), sqrt(2 * df)};
}

typedef enum { FIT_NONE, FIT_LIKE_FAIR, FIT_CLEAR } ProfileFit;

static ProfileFit compare(const Profile *found, const Profile *simulated, bool has_steps)
{
    Profile *fair = profile_count(NULL, found->cards, simulated->trials);
    ProfileFit fit = FIT_LIKE_FAIR;
    for (int of_steps = 0; of_steps <= has_steps && fit != FIT_NONE; of_steps++) {
        const Misfit left = misfit_of(found, simulated, of_steps, false);
        const Misfit bias = misfit_of(found, fair, of_steps, true);
        if (left.excess > FIT_ERRORS * left.error + SLACK * fmax(bias.excess, 0))
            fit = FIT_NONE;
        else if (bias.excess > CLEAR_ERRORS * bias.error && left.excess < bias.excess / 5)
            fit = FIT_CLEAR;
    }
    free(fair);
    return fit;
}

/* A slight bias is lost in the noise of a short simulation, and so gets a longer one. */
bool profile_fits(const Tally *tally, const Bug *bug, int way, int amount)
{
    const int cards = tally->shape.cards;
    Profile *found = profile_count(tally, cards, (double)tally->trials);
    const int most = (int)fmin(4 * found->trials, (double)MOST_CARDS / cards);
    ProfileFit fit = FIT_LIKE_FAIR;
    for (int trials = MAX(FIRST_CARDS / cards, 1000), done = 0; fit == FIT_LIKE_FAIR && done < most;
         trials *= 8) {
        done = MIN(trials, most);
        Profile *simulated = profile_simulate(bug, way, cards, amount, done);
        fit = compare(found, simulated, profile_has_steps(tally));
        free(simulated);
        if (bug->has_one_parity)
            break;
    }
    free(found);
    return bug->has_one_parity ? fit != FIT_NONE : fit == FIT_CLEAR;
}
