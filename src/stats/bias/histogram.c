#include "stats/bias/histogram.h"

#include <math.h>

/* A statistic without a known law is drawn against the normal curve. */
static double fair_chance(const Law *law, int spacing, int value)
{
    if (law->log_chance)
        return exp(law->log_chance[value]);
    double z = (value - law->mean) / law->sd;
    return value % spacing ? 0 : spacing * exp(-z * z / 2) / (law->sd * sqrt(2 * M_PI));
}

static void fill_chart(Histogram *found, const uint64_t *histogram, const Law *law, int spacing,
                       double trials)
{
    const double reach = 3.5; /* standard deviations */
    double low = fmin(law->mean - reach * law->sd, found->mean - reach * found->sd);
    double high = fmax(law->mean + reach * law->sd, found->mean + reach * found->sd);
    int first = (int)fmax(0, floor(low)) / spacing * spacing;
    int last = (int)fmin(law->values - 1, ceil(high));

    Chart *chart = &found->chart;
    *chart = (Chart){.first = first};
    chart->step = DIVIDE_UP(last - first + 1, CHART_BINS * spacing) * spacing;
    chart->bins = (last - first) / chart->step + 1;
    for (int value = first; value < MIN(law->values, first + chart->bins * chart->step); value++) {
        int bin = (value - first) / chart->step;
        chart->found[bin] += (double)histogram[value] / trials;
        chart->fair[bin] += fair_chance(law, spacing, value);
    }
}

/* The mean footrule, unlike its spread, follows from the positions alone. */
static double footrule_from_positions(const Tally *tally)
{
    double sum = 0;
    for (int position = 0; position < tally->shape.cards; position++)
        for (int card = 0; card < tally->shape.cards; card++)
            sum += fabs((double)position - card) * tally_position(tally, card, position);
    return sum / (double)tally->trials;
}

static void read_histogram(Histogram *found, const Tally *tally, const Law *law, StatisticId id)
{
    const uint64_t *histogram = tally_part(tally, PART_STATISTICS + (int)id);
    const double trials = (double)tally->trials;
    double sum = 0;
    double squares = 0;
    for (int value = 0; value < law->values; value++)
        sum += value * (double)histogram[value];
    found->mean = sum / trials;
    for (int value = 0; value < law->values; value++)
        squares += (value - found->mean) * (value - found->mean) * (double)histogram[value];
    found->sd = sqrt(squares / trials);
    fill_chart(found, histogram, law, 1 + statistic_at(id)->even, trials);
}

Histogram histogram_of(const Tally *tally, StatisticId id)
{
    const Laws *laws = laws_of(tally->shape.cards);
    const Law *law = &laws->of[id];
    const double trials = (double)tally->trials;
    Histogram found = {.mean = NAN, .sd = NAN, .fair_mean = law->mean, .fair_sd = law->sd};
    if (tally_covers(tally, COVERS_ORDER))
        read_histogram(&found, tally, law, id);
    else if (id == STATISTIC_FOOTRULE && tally->shape.observed.unseen == 0)
        found.mean = footrule_from_positions(tally);
    found.z = law->sd > 0 ? (found.mean - law->mean) / law->sd * sqrt(trials) : NAN;
    found.log_p = isnan(found.mean) ? NAN : laws_log_p(laws, id, found.mean, trials);
    return found;
}
