#include "stats/distance/forecast.h"

#include <math.h>

#define MOST_DISAGREEMENT 4 /* between the forecasts for a small and for a large bias */

/* What a fair deck's worst histogram measures. */
static double luck_in(const Counted *counted)
{
    return 1.3 * sqrt((counted->size + 1) / (2 * M_PI * counted->trials));
}

/* The bias that the sample points to, `sigmas` from the likeliest, without the luck in it. */
static Counted truth_of(const Counted *counted, double z, double sigmas)
{
    Counted truth = *counted;
    const double measured = counted->witnesses.best.distance;
    const double luck = luck_in(counted);
    const double shift = z == 0 ? 0 : pow(fabs(z) + sigmas, 2) / counted->trials;
    const Signal sharp = counted_signal(counted, &counted->sharp);
    const bool clear = counted->trials >= counted->settled_trials &&
                       sharp.value > SIGNAL_CLEAR_SIGMAS * sharp.noise;
    truth.sharp.signal = clear ? sharp.value + sigmas * sharp.noise : shift;
    if (counted_takes_wide(counted))
        truth.wide.signal += sigmas * counted_taken(counted).noise;
    else if (!isnan(truth.wide.signal))
        truth.wide.signal = truth.sharp.signal;
    truth.witnesses.best.distance = distance_of_signal(shift);
    if (measured > 1.3 * luck)
        truth.witnesses.best.distance =
            fmax(distance_of_signal(shift), sqrt(measured * measured - luck * luck));
    return truth;
}

/* Sets *verdict to the one that would be reached. */
static double trials_to_decide(const Evidence *known, Counted truth, double measured,
                               double tolerance, Verdict *verdict)
{
    Counted then = truth;
    *verdict = VERDICT_UNDECIDED;
    while (*verdict == VERDICT_UNDECIDED) {
        then.trials = ceil(then.trials * 1.1);
        if (then.trials > (double)MAX_TRIALS)
            return INFINITY;
        /* Luck seldom helps a fair deck, so give it one standard error. */
        then.sharp.signal = 0;
        then.sharp.signal = fmax(truth.sharp.signal, counted_signal(&then, &then.sharp).noise);
        Evidence evidence = *known;
        /* Luck only adds to a histogram's distance, so more trials will not raise it. */
        evidence.witness.distance =
            fmin(hypot(truth.witnesses.best.distance, luck_in(&then)), measured);
        evidence.margin = counted_margin(&then);
        if (isnan(known->estimate.value))
            evidence.estimate = counted_estimate(&then);
        evidence = evidence_reconciled(evidence);
        *verdict = verdict_of(&evidence, tolerance);
    }
    return then.trials;
}

Forecast forecast_of(const Evidence *known, const Counted *counted, double z, double tolerance)
{
    double trials[3];
    Verdict verdicts[3];
    for (int i = 0; i < 3; i++)
        trials[i] = trials_to_decide(known, truth_of(counted, z, 2 * (i - 1)),
                                     counted->witnesses.best.distance, tolerance, &verdicts[i]);
    const Counted truth = truth_of(counted, z, 0);
    const bool agreed =
        verdicts[0] == verdicts[2] &&
        !(fmax(trials[0], trials[2]) > MOST_DISAGREEMENT * fmin(trials[0], trials[2]));
    return (Forecast){agreed ? trials[1] : NAN, verdicts[1],
                      counted_taken(&truth).value == 0 && truth.witnesses.best.distance == 0 &&
                          isnan(known->estimate.value)};
}
