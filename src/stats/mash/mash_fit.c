/* A recording's chance is a product of three factors: the split, the first run, and the switches
 * between packets. Each has parameters of its own, so each is fitted alone. The chances
 * that the end cards are held come last, and explain what those three leave. */
#include "stats/mash/mash_fit.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "stats/fair/tails.h"

/* From here up the neatness is taken as measured, since neater hands then need more mashes. */
#define VERY_NEAT 0.8
/* Below that it is lowered by this over the root of the recordings, so that errors lean high. A
 * neatness that varies mixes more slowly than its mean, and is lowered further. */
#define CAUTION 0.1
#define VARYING_CAUTION 0.15
/* The neatness varies between recordings if they differ so much with a smaller chance than this. */
#define VARYING_P 0.003

/* An end card may be sticking if it stayed in this share of at least so many recordings. */
#define STICKING_SHARE 0.7
enum { STICKING_RECORDINGS = 5 };
/* Of N recordings, an end card is believed to stay in at most N/(N + DOUBTED_STAYS), or in
 * STICKING_BELIEF if it may be sticking. */
enum { DOUBTED_STAYS = 3 };
#define STICKING_BELIEF 0.8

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
    double typical_centre, typical_spread;
    double (*log_chance)(const Fitter *fitter, int centre);
} FitGrid;

/* The log chance of the imaginary typical recording, with each bell taken as a normal curve. */
static double log_chance_of_typical(const FitGrid *grid, int centre, int spread)
{
    const double variance = (spread + 1) / 2.0;
    const double square = pow(centre - grid->typical_centre, 2) + (grid->typical_spread + 1) / 2;
    return -(log(variance) + square / variance) / 2;
}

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

/* Points spread evenly over 0..1, in a random order. */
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

/* The value and the draws have the pull towards typical hands; the ranges say what the recordings
 * alone allow. */
static void fit_grid(Fitter *fitter, FitGrid grid)
{
    const int count = grid.centres * grid.spreads;
    double *alone = memory_new(2 * (size_t)count, sizeof *alone);
    double *cells = alone + count;
    double likeliest = -INFINITY;
    int best = 0;
    for (int i = 0; i < count; i++) {
        const int centre = grid.first + i % grid.centres;
        fitter->spread = i / grid.centres;
        for (int d = 0; i % grid.centres == 0 && d <= 2 * fitter->spread; d++)
            fitter->bell[d] = bell_chance(d - fitter->spread, fitter->spread);
        alone[i] = grid.log_chance(fitter, centre);
        cells[i] = alone[i] + log_chance_of_typical(&grid, centre, fitter->spread);
        likeliest = fmax(likeliest, alone[i]);
        best = cells[i] > cells[best] + 1e-9 ? i : best;
    }
    if (!isfinite(cells[best])) { /* no bell is wide enough: take the widest, in the middle */
        best = count - 1 - grid.centres / 2;
        cells[best] = alone[best] = likeliest = 0;
    }

    const double most = cells[best];
    double centres[MAX_CARDS] = {0};
    double spreads[MASH_MOST_ERROR + 1] = {0};
    for (int i = 0; i < count; i++) {
        const int spread = i / grid.centres;
        const double weight = exp(alone[i] - likeliest) / (1 + spread);
        cells[i] = exp(cells[i] - most) / (1 + spread);
        centres[i % grid.centres] += weight;
        spreads[spread] += weight;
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
    free(alone);
}

/* The parameter, in hundredths, for a share of switches that was measured in some recordings. */
static int neatness_of(double share, double recordings, bool varies)
{
    const double pulled = (recordings * share + TYPICAL_NEATNESS / 100.0) / (recordings + 1);
    const double caution = (varies ? VARYING_CAUTION : CAUTION) / sqrt(recordings);
    const double neatness = share >= VERY_NEAT ? share : pulled - caution;
    return (int)CLAMP(lround(100 * neatness), 1, 99);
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
    double dispersion = 0; /* the chi-square of the neatnesses of the single recordings */
    for (int i = 0; i < recordings->count; i++)
        if (steps[i] > 0)
            dispersion += pow(switches[i] - steps[i] * q, 2) / (steps[i] * q * (1 - q));

    const double excess = fmax(1, dispersion / (recordings->count - 1));
    const double a = all_switches / excess + 0.5;
    const double b = (all_steps - all_switches) / excess + 0.5;
    fit->varies = tail_chi_square(dispersion, recordings->count - 1) < log(VARYING_P);
    const double evidence = recordings->count / (fit->varies ? excess : 1);
    fit->mash.values[MASH_NEATNESS].number = neatness_of(q, evidence, fit->varies);
    const double value = fit->mash.values[MASH_NEATNESS].number / 100.0;
    fit->params[MASH_NEATNESS] = (Interval){value, fmin(beta_quantile(0.05, a, b), value),
                                            fmax(beta_quantile(0.95, a, b), value)};
    double shares[FIT_DRAWS];
    draw_shares(fitter, shares);
    for (int i = 0; i < FIT_DRAWS; i++)
        fit->draws[i].values[MASH_NEATNESS].number =
            neatness_of(beta_quantile(shares[i], a, b), evidence, fit->varies);
}

/* The chance of being held, in hundredths, that raises an end card's chance of staying from
 * `by_weave` to `share`. */
static int held_of(double share, double by_weave)
{
    return share > by_weave ? (int)lround(100 * (share - by_weave) / (1 - by_weave)) : 0;
}

static void fit_end(Fitter *fitter, int param, EndCard *card, int recordings)
{
    MashFit *fit = &fitter->fit;
    const Args args = step_args(&fit->mash, fitter->cards);
    const double by_weave = mash_stay_chance(&args, param);
    const double share = (double)card->stays / recordings;
    card->sticks = recordings >= STICKING_RECORDINGS && share >= STICKING_SHARE;
    const double most =
        fmax((double)recordings / (recordings + DOUBTED_STAYS), card->sticks ? STICKING_BELIEF : 0);
    const int held = held_of(fmin(share, most), by_weave);
    fit->mash.values[param].number = held;

    const double a = card->stays + 0.5;
    const double b = recordings - card->stays + 0.5;
    fit->params[param] =
        (Interval){held / 100.0, MIN(held_of(beta_quantile(0.05, a, b), by_weave), held) / 100.0,
                   MAX(held_of(beta_quantile(0.95, a, b), by_weave), held) / 100.0};
    double shares[FIT_DRAWS];
    draw_shares(fitter, shares);
    for (int i = 0; i < FIT_DRAWS; i++)
        fit->draws[i].values[param].number =
            held_of(fmin(beta_quantile(shares[i], a, b), most), by_weave);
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
        fitter.fit.top.stays += line->sides[0] == SIDE_TOP;
        fitter.fit.bottom.stays += line->sides[recordings->cards - 1] == SIDE_BOTTOM;
    }
    const double hundredth = recordings->cards / 100.0;
    fit_neatness(&fitter, recordings);
    fit_grid(&fitter,
             (FitGrid){MASH_SPLIT, MASH_ERROR, 1, recordings->cards - 1, MASH_MOST_ERROR + 1,
                       TYPICAL_SPLIT * hundredth, TYPICAL_ERROR * hundredth, log_chance_of_splits});
    fit_grid(&fitter,
             (FitGrid){MASH_OFFSET, MASH_WOBBLE, -MASH_MOST_OFFSET, 2 * MASH_MOST_OFFSET + 1,
                       MASH_MOST_WOBBLE + 1, TYPICAL_OFFSET * hundredth, TYPICAL_WOBBLE * hundredth,
                       log_chance_of_leads});
    fit_end(&fitter, MASH_TOP, &fitter.fit.top, recordings->count);
    fit_end(&fitter, MASH_BOTTOM, &fitter.fit.bottom, recordings->count);
    return fitter.fit;
}
