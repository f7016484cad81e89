/* A check of the manual's answers that shares nothing with the product's estimate. A logistic
 * classifier learns to tell a shuffle from a fair one, and is then judged on fresh decks: how much
 * more often it wins its bet than on a fair deck is a lower bound on the distance. */
#include <stdlib.h>

#include "base/memory.h"
#include "shuffle/batch.h"
#include "tests/support/trials.h"

enum { MOST = 100, STEPS = 6, COARSE = 8, GROUPS = 2 * STEPS + 3, WEIGHTS = GROUPS * MOST * MOST };

typedef struct {
    float weights[WEIGHTS];
    Rng rng;
    uint16_t fair[MOST];
    double rate; /* of learning; 0 while it is judged */
    double lead; /* bets won on the shuffle, less those on fair decks */
} Classifier;

/* Where each card is; how far apart, and roughly where, cards lie that began a few places apart;
 * and how far apart those began that now lie near each other. */
static int find_features(const uint16_t *order, int cards, int *features)
{
    int place[MOST] = {0};
    int count = 0;
    for (int i = 0; i < cards; i++)
        place[order[i]] = i;
    for (int card = 0; card < cards; card++) {
        const int next = place[(card + 1) % cards];
        features[count++] = card * MOST + place[card];
        features[count++] =
            MOST * MOST + (card * COARSE / cards * COARSE + place[card] * COARSE / cards) * COARSE +
            next * COARSE / cards;
        features[count++] = 2 * MOST * MOST + 2 * card + (next > place[card]);
        for (int step = 1; step <= STEPS; step++) {
            features[count++] =
                (2 + step) * MOST * MOST + cards + place[(card + step) % cards] - place[card];
            if (card + step < cards && step <= 2)
                features[count++] =
                    (2 + STEPS + step) * MOST * MOST + cards + order[card + step] - order[card];
        }
    }
    return count;
}

static void show(Classifier *classifier, const uint16_t *order, int cards, int label)
{
    int features[GROUPS * MOST];
    const int count = find_features(order, cards, features);
    float score = 0;
    for (int i = 0; i < count; i++)
        score += classifier->weights[features[i]];
    classifier->lead += (score > 0) * (label ? 1 : -1);
    const float step = (float)(classifier->rate * (label - 1 / (1 + exp(-(double)score))));
    for (int i = 0; step != 0 && i < count; i++)
        classifier->weights[features[i]] += step;
}

static void show_pair(const uint16_t *order, int cards, void *context)
{
    Classifier *classifier = context;
    rng_shuffle(&classifier->rng, classifier->fair, cards);
    show(classifier, order, cards, 1);
    show(classifier, classifier->fair, cards, 0);
}

/* The last row shows that the classifier can find what is there. */
static const struct {
    int cards;
    const char *sequence;
    double least, most;
} cases[] = {
    {40, "cut, mash(0.7) x8", 0.01, 0.05},
    {40, "mash(0.7) x9", 0, 0.05},
    {60, "mash(0.7) x9", 0.01, 0.05},
    {99, "mash(0.7) x10", 0.01, 0.05},
    {60, "pile(pickup=random), mash(0.7) x7", 0.1, 1},
};

TEST_EACH(a_classifier_finds_nothing_beyond_the_tolerance, COUNT_OF(cases))
{
    test_skip_if_sanitized();
    const char *asked = getenv("CLASSIFIER_DECKS");
    Settings settings = settings_for(cases[_i].sequence, cases[_i].cards,
                                     asked ? strtoull(asked, NULL, 10) : 200000);
    Classifier *classifier = NEW(Classifier);
    rng_seed(&classifier->rng, NULL, 99, 0);
    order_reset(classifier->fair, settings.cards);
    for (int stage = 0; stage < 3; stage++, settings.seed++) {
        classifier->rate =
            ((double[]){0.2, 0.04, 0})[stage] / sqrt((double)settings.trials * settings.cards) * 2;
        classifier->lead = 0;
        each_deck(&settings, show_pair, classifier);
    }
    const double found = classifier->lead / (double)settings.trials;
    if (asked)
        printf("%d cards, %s: at least %.4f\n", settings.cards, cases[_i].sequence, found);
    fflush(stdout);
    ck_assert_msg(found >= cases[_i].least && found <= cases[_i].most, "it found %g", found);
    free(classifier);
}
