/* The table of the statistics that are measured on each deck, and their laws in a fair deck. */
#pragma once

#include <stdbool.h>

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
    const char *finding;       /* "%s pairs of cards stay together", given the mean */
    const char *finding_above; /* optional: for a mean above the fair one */
    int (*largest)(int cards); /* its largest value; if NULL, that is cards - `fewer` */
    int fewer;
    bool even;   /* it takes no odd values */
    bool binned; /* it has more values than cards, so a witness puts them in equally likely bins */
    /* A statistic has a fair law, or failing that a fair mean and variance. */
    void (*law)(int cards, double *log_chance);
    void (*moments)(int cards, double *mean, double *variance);
    double (*log_mgf)(int cards, double tilt); /* optional: for tails that the law cannot hold */
} Statistic;

const Statistic *statistic_at(StatisticId id);
int statistic_values(const Statistic *statistic, int cards);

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

/* The fair laws for a size of deck. The first call for a size computes them, in up to a tenth of a
 * second, and they are never freed. Any thread may call it. */
const Laws *laws_of(int cards);

/* The logarithm of a two-sided p for this mean over so many fair decks. Where the law is known it
 * is twice Chernoff's bound, which holds for any number of trials. */
double laws_log_p(const Laws *laws, StatisticId id, double mean, double trials);
