/* A recording's chance is a product of three factors: the split, the first run, and the switches
 * between packets. Each has parameters of its own, so each is fitted alone. */
#include "stats/mash/mash_fit.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "shuffle/mash.h"
#include "stats/fair/tails.h"

typedef struct {
    MashFit fit;
    int cards;
    int splits[MAX_CARDS];    /* recordings, by the size of the top packet */
    int leads[2 * MAX_CARDS]; /* by MAX_CARDS + the first run, which is negative for the top's */
    double bell[2 * MASH_MOST_ERROR + 1];
    int spread; /* of that bell */
    Rng rng;
} Fitter;

static double bell_at(const Fitter *fitter, int d)
{
    return abs(d) > fitter->spread ? 0 : fitter->bell[fitter->spread + d];
}

static double log_chance_of_splits(const Fitter *fitter, int split)
{
    double sum = 0;
    for (int tops = 1; tops < fitter->cards && isfinite(sum); tops++)
        if (fitter->splits[tops])
            sum += fitter->splits[tops] * log(bell_at(fitter, tops - split));
    return sum;
}

/* The offset gives the start of the first run, and the coins may lengthen it. */
static double log_chance_of_leads(const Fitter *fitter, int offset)
{
    const double neatness = fitter->fit.params[MASH_NEATNESS].value;
    double sum = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
        double lengthened = 0;
        for (int length = 1; length < fitter->cards; length++) {
            lengthened = lengthened * (1 - neatness) +
                         neatness * bell_at(fitter, sign * (length - 1) - offset);
            const int seen = fitter->leads[MAX_CARDS + sign * length];
            if (seen)
                sum += seen * log(lengthened + bell_at(fitter, sign * length - offset));
        }
    }
    return sum;
}

/* Two parameters that are fitted together: where a bell stands, and how wide it is. */
typedef struct {
    int centre, spread; /* which of the mash's they are */
    int first, centres, spreads;
    double (*log_chance)(const Fitter *fitter, int centre);
} FitGrid;

static int quantile(const double *weights, int count, double share)
{
    double left = 0;
    for (int i = 0; i < count; i++)
        left += weights[i] * share;
    int index = 0;
    while (index < count - 1 && (left -= weights[index]) > 0)
        index++;
    return index;
}

/* One from each equal share of a law, in an order of their own. */
static void draw_shares(Fitter *fitter, double shares[FIT_DRAWS])
{
    uint16_t order[FIT_DRAWS];
    order_reset(order, FIT_DRAWS);
    rng_shuffle(&fitter->rng, order, FIT_DRAWS);
    for (int i = 0; i < FIT_DRAWS; i++)
        shares[i] = (order[i] + 0.5) / FIT_DRAWS;
}

static void set_interval(MashFit *fit, int param, int value, const double *weights, int first,
                         int count)
{
    fit->mash.values[param].number = first + value;
    fit->params[param] =
        (Interval){first + value, first + MIN(quantile(weights, count, 0.05), value),
                   first + MAX(quantile(weights, count, 0.95), value)};
}

static void fit_grid(Fitter *fitter, FitGrid grid)
{
    const int count = grid.centres * grid.spreads;
    double *cells = memory_new((size_t)count, sizeof *cells);
    int best = 0;
    for (int i = 0; i < count; i++) {
        fitter->spread = i / grid.centres;
        for (int d = 0; i % grid.centres == 0 && d <= 2 * fitter->spread; d++)
            fitter->bell[d] = bell_chance(d - fitter->spread, fitter->spread);
        cells[i] = grid.log_chance(fitter, grid.first + i % grid.centres);
        best = cells[i] > cells[best] + 1e-9 ? i : best;
    }
    if (!isfinite(cells[best])) { /* no bell is wide enough: take the widest, in the middle */
        best = count - 1 - grid.centres / 2;
        cells[best] = 0;
    }

    const double most = cells[best];
    double centres[MAX_CARDS] = {0};
    double spreads[MASH_MOST_ERROR + 1] = {0};
    for (int i = 0; i < count; i++) {
        const int spread = i / grid.centres;
        cells[i] = exp(cells[i] - most) / (1 + spread);
        centres[i % grid.centres] += cells[i];
        spreads[spread] += cells[i];
    }
    MashFit *fit = &fitter->fit;
    set_interval(fit, grid.centre, best % grid.centres, centres, grid.first, grid.centres);
    set_interval(fit, grid.spread, best / grid.centres, spreads, 0, grid.spreads);

    double shares[FIT_DRAWS];
    draw_shares(fitter, shares);
    for (int i = 0; i < FIT_DRAWS; i++) {
        const int cell = quantile(cells, count, shares[i]);
        fit->draws[i].values[grid.centre].number = grid.first + cell % grid.centres;
        fit->draws[i].values[grid.spread].number = cell / grid.centres;
    }
    free(cells);
}

static int hundredths(double chance)
{
    return (int)CLAMP(lround(100 * chance), 1, 99);
}

/* Where the recordings differ by more than luck, they count as that much less evidence. */
static void fit_neatness(Fitter *fitter, const Recordings *recordings)
{
    MashFit *fit = &fitter->fit;
    double switches[MAX_RECORDINGS];
    double steps[MAX_RECORDINGS];
    double all_switches = 0;
    double all_steps = 0;
    for (int i = 0; i < recordings->count; i++) {
        const Weave weave = weave_of(&recordings->lines[i]);
        all_switches += switches[i] = weave.runs - LEAST_RUNS;
        all_steps += steps[i] = recordings->cards - weave.first - weave.last - 1;
    }
    const double q = (all_switches + 0.5) / (all_steps + 1);
    for (int i = 0; i < recordings->count; i++)
        if (steps[i] > 0)
            fit->dispersion += pow(switches[i] - steps[i] * q, 2) / (steps[i] * q * (1 - q));

    const double excess = fmax(1, fit->dispersion / (recordings->count - 1));
    const double a = all_switches / excess + 0.5;
    const double b = (all_steps - all_switches) / excess + 0.5;
    const double value = hundredths(q) / 100.0;
    fit->mash.values[MASH_NEATNESS].number = hundredths(q);
    fit->params[MASH_NEATNESS] = (Interval){value, fmin(beta_quantile(0.05, a, b), value),
                                            fmax(beta_quantile(0.95, a, b), value)};
    double shares[FIT_DRAWS];
    draw_shares(fitter, shares);
    for (int i = 0; i < FIT_DRAWS; i++)
        fit->draws[i].values[MASH_NEATNESS].number = hundredths(beta_quantile(shares[i], a, b));
}

MashFit mash_fit_of(const Recordings *recordings)
{
    Fitter fitter = {.fit.mash = step_of(&move_mash), .cards = recordings->cards};
    rng_seed(&fitter.rng, NULL, 1, 0);
    for (int i = 0; i < FIT_DRAWS; i++)
        fitter.fit.draws[i] = fitter.fit.mash;
    for (const Recording *line = recordings->lines; line < recordings->lines + recordings->count;
         line++) {
        const Weave weave = weave_of(line);
        fitter.splits[weave.tops]++;
        fitter.leads[MAX_CARDS + (line->sides[0] == SIDE_BOTTOM ? weave.first : -weave.first)]++;
    }
    fit_neatness(&fitter, recordings);
    fit_grid(&fitter, (FitGrid){MASH_SPLIT, MASH_ERROR, 1, recordings->cards - 1,
                                MASH_MOST_ERROR + 1, log_chance_of_splits});
    fit_grid(&fitter,
             (FitGrid){MASH_OFFSET, MASH_WOBBLE, -MASH_MOST_OFFSET, 2 * MASH_MOST_OFFSET + 1,
                       MASH_MOST_WOBBLE + 1, log_chance_of_leads});
    return fitter.fit;
}
