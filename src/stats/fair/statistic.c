#include "stats/fair/statistic.h"

#include <pthread.h>

#include "base/limits.h"
#include "base/memory.h"
#include "base/text/translate.h"
#include "stats/fair/law.h"
#include "stats/fair/tails.h"

static int all_pairs(int cards)
{
    return cards * (cards - 1) / 2;
}

static int footrule_largest(int cards)
{
    return cards * cards / 2;
}

/* Diaconis and Graham. */
static void footrule_moments(int cards, double *mean, double *variance)
{
    double n = cards;
    *mean = (n * n - 1) / 3;
    *variance = (n + 1) * (2 * n * n + 7) / 45;
}

static const Statistic statistics[STATISTIC_COUNT] = {
    [STATISTIC_FOOTRULE] =
        {
            .key = "footrule",
            .label = N_("footrule"),
            .meaning = N_("How far the cards moved, added up (Spearman). It is best at the fair "
                          "value: more is not better."),
            .finding = N_("the cards move %s places in all"),
            .largest = footrule_largest,
            .even = true,
            .moments = footrule_moments,
        },
    [STATISTIC_RISING] =
        {
            .key = "rising_sequences",
            .label = N_("runs of old order"),
            .meaning = N_("Passes through the deck needed to pick up 1, 2, 3... in turn. Few runs "
                          "mean that the old order survives."),
            .finding = N_("the old order breaks into only %s runs"),
            .finding_above = N_("the old order survives backwards, making %s runs"),
            .law = law_rising_sequences,
        },
    [STATISTIC_CYCLIC] =
        {
            .key = "cyclic_rising_sequences",
            .label = N_("runs, cut or not"),
            .meaning = N_("The same with the deck taken as a ring, so that no cut can hide it."),
            .finding = N_("the old order breaks into only %s runs round the deck"),
            .finding_above = N_("the old order survives backwards, making %s runs round the deck"),
            .fewer = 1,
            .law = law_cyclic_rising_sequences,
        },
    [STATISTIC_KEPT] =
        {
            .key = "neighbours_kept",
            .label = N_("pairs together"),
            .meaning = N_("Cards that still have the same card directly beneath them."),
            .finding = N_("%s pairs of cards stay together"),
            .fewer = 1,
            .law = law_neighbours_kept,
        },
    [STATISTIC_FIXED] =
        {
            .key = "fixed_points",
            .label = N_("cards unmoved"),
            .meaning = N_("Cards that end where they began."),
            .finding = N_("%s cards end where they began"),
            .law = law_fixed_points,
        },
    [STATISTIC_INVERSIONS] =
        {
            .key = "inversions",
            .label = N_("pairs reversed"),
            .meaning = N_("Pairs of cards, side by side or not, that are now the other way round."),
            .finding = N_("%s pairs of cards change order"),
            .largest = all_pairs,
            .binned = true,
            .law = law_inversions,
            .log_mgf = law_inversions_log_mgf,
        },
    [STATISTIC_TURNING] =
        {
            .key = "turning_points",
            .label = N_("peaks and valleys"),
            .meaning = N_("Places where the card numbers turn from rising to falling, or back."),
            .finding = N_("the card numbers change direction %s times"),
            .fewer = 2,
            .law = law_turning_points,
        },
};

const Statistic *statistic_at(StatisticId id)
{
    return &statistics[id];
}

int statistic_values(const Statistic *statistic, int cards)
{
    return 1 + (statistic->largest ? statistic->largest(cards) : cards - statistic->fewer);
}

static void law_init(Law *law, const Statistic *statistic, int cards)
{
    double variance = 0;
    *law = (Law){.values = statistic_values(statistic, cards)};
    if (statistic->law) {
        law->log_chance = memory_new((size_t)law->values, sizeof *law->log_chance);
        statistic->law(cards, law->log_chance);
        for (int value = 0; value < law->values; value++)
            law->mean += value * exp(law->log_chance[value]);
        for (int value = 0; value < law->values; value++)
            variance += (value - law->mean) * (value - law->mean) * exp(law->log_chance[value]);
    } else {
        statistic->moments(cards, &law->mean, &variance);
    }
    law->sd = sqrt(variance);
}

const Laws *laws_of(int cards)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static Laws *known[MAX_CARDS + 1];
    pthread_mutex_lock(&lock);
    if (!known[cards]) {
        known[cards] = NEW(Laws);
        known[cards]->cards = cards;
        for (int id = 0; id < STATISTIC_COUNT; id++)
            law_init(&known[cards]->of[id], &statistics[id], cards);
    }
    pthread_mutex_unlock(&lock);
    return known[cards];
}

/* log E[exp(tilt × (statistic - mean))] */
static double chernoff_exponent(const Laws *laws, StatisticId id, double mean, double tilt)
{
    if (statistics[id].log_mgf)
        return statistics[id].log_mgf(laws->cards, tilt) - tilt * mean;
    const Law *law = &laws->of[id];
    double highest = -INFINITY;
    double sum = 0;
    for (int value = 0; value < law->values; value++)
        highest = fmax(highest, law->log_chance[value] + tilt * (value - mean));
    for (int value = 0; value < law->values; value++)
        sum += exp(law->log_chance[value] + tilt * (value - mean) - highest);
    return highest + log(sum);
}

double laws_log_p(const Laws *laws, StatisticId id, double mean, double trials)
{
    const Law *law = &laws->of[id];
    if (law->sd == 0)
        return NAN;
    double z = (mean - law->mean) / law->sd * sqrt(trials);
    if (!law->log_chance)
        return tail_normal(z);
    /* Near the mean the exponent is -z²/2T, which rounding would swamp in a very long run. */
    if (fabs(mean - law->mean) < 1e-4 * law->sd)
        return fmin(0, M_LN2 - z * z / 2);

    /* Any tilt gives a bound. The exponent has one minimum, found by thirds on a log scale. */
    double low = log(1e-6 / law->sd);
    double high = log(1e3);
    double best = 0;
    for (int round = 0; round < 40; round++) {
        double third = (high - low) / 3;
        double left = chernoff_exponent(laws, id, mean, copysign(exp(low + third), z));
        double right = chernoff_exponent(laws, id, mean, copysign(exp(high - third), z));
        best = fmin(best, fmin(left, right));
        if (left <= right)
            high -= third;
        else
            low += third;
    }
    return fmin(0, M_LN2 + trials * best);
}
