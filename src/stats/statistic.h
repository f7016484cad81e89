/* The table of the statistics of one deck, and what they come to for a fair deck of one size. */
#pragma once

#include "base/error.h"

typedef enum {
    STATISTIC_FOOTRULE,
    STATISTIC_RISING,
    STATISTIC_CYCLIC,
    STATISTIC_KEPT,
    STATISTIC_FIXED,
    STATISTIC_INVERSIONS,
    STATISTIC_TURNING,
    STATISTIC_COUNT
} StatisticId;

typedef struct {
    const char *key;           /* in JSON */
    const char *label;         /* for a card player */
    const char *meaning;       /* for the help */
    const char *finding;       /* "the old order survives in # runs", # being the mean */
    const char *finding_above; /* optional: for a mean above the fair one */
    int (*largest)(int cards);
    int spacing; /* between the values that it can take */
    /* A statistic has a fair law, or failing that a fair mean and variance. */
    bool (*law)(int cards, double *log_chance);
    void (*moments)(int cards, double *mean, double *variance);
    double (*log_mgf)(int cards, double tilt); /* optional: for tails that the law cannot hold */
} Statistic;

const Statistic *statistic_at(StatisticId id);

typedef struct {
    int values;         /* 0..values-1 */
    double *log_chance; /* NULL where the law is not known */
    double mean;
    double sd;
} Law;

typedef struct {
    int cards;
    Law of[STATISTIC_COUNT];
} Laws;

/* Takes about a tenth of a second for the largest deck, so keep the result. */
bool laws_init(Laws *laws, int cards, Error *error);
void laws_release(Laws *laws);

/* The logarithm of a two-sided p for this mean over so many fair decks. Where the law is known it
 * is twice Chernoff's bound, which holds for any number of trials. */
double laws_log_p(const Laws *laws, StatisticId id, double mean, double trials);
