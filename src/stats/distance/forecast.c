#include "stats/distance/forecast.h"

#include <math.h>

#define CLEAR_SIGMAS 4
#define MOST_DISAGREEMENT 4 /* between the forecasts for a small and for a large bias */

/* What a fair deck's worst histogram measures. */
static double luck_in(const Sample *sample)
{
    return 1.3 * sqrt((sample->size + 1) / (2 * M_PI * sample->trials));
}

/* The bias that the sample points to, `sigmas` from the likeliest, without the luck in it. */
static Sample truth_of(const Sample *sample, double z, double sigmas)
{
    Sample truth = *sample;
    const double measured = sample->witnesses.best.distance;
    const double luck = luck_in(sample);
    const double shift = z == 0 ? 0 : pow(fabs(z) + sigmas, 2) / sample->trials;
    const bool clear = sample->trials >= sample->settled_trials &&
                       sample->signal > CLEAR_SIGMAS * sample_noise(sample);
    truth.signal = clear ? sample->signal + sigmas * sample_noise(sample) : shift;
    truth.witnesses.best.distance = distance_of_signal(shift);
    if (measured > 1.3 * luck)
        truth.witnesses.best.distance =
            fmax(distance_of_signal(shift), sqrt(measured * measured - luck * luck));
    return truth;
}

/* Sets *verdict to the one that would be reached. */
static double trials_to_decide(const Evidence *known, Sample truth, double measured,
                               double tolerance, Verdict *verdict)
{
    Sample then = truth;
    *verdict = VERDICT_UNDECIDED;
    while (*verdict == VERDICT_UNDECIDED) {
        then.trials = ceil(then.trials * 1.1);
        if (then.trials > (double)MAX_TRIALS)
            return INFINITY;
        then.signal = 0;
        then.signal = fmax(truth.signal, sample_noise(&then)); /* luck seldom helps a fair deck */
        Evidence evidence = *known;
        /* Luck only adds to a histogram's distance, so more trials will not raise it. */
        evidence.witness.distance =
            fmin(hypot(truth.witnesses.best.distance, luck_in(&then)), measured);
        evidence.margin = sample_margin(&then);
        if (isnan(known->estimate.value))
            evidence.estimate = sample_estimate(&then);
        evidence = evidence_reconciled(evidence);
        *verdict = verdict_of(&evidence, tolerance);
    }
    return then.trials;
}

Forecast forecast_of(const Evidence *known, const Sample *sample, double z, double tolerance)
{
    double trials[3];
    Verdict verdicts[3];
    for (int i = 0; i < 3; i++)
        trials[i] = trials_to_decide(known, truth_of(sample, z, 2 * (i - 1)),
                                     sample->witnesses.best.distance, tolerance, &verdicts[i]);
    const Sample truth = truth_of(sample, z, 0);
    const bool agreed =
        verdicts[0] == verdicts[2] &&
        !(fmax(trials[0], trials[2]) > MOST_DISAGREEMENT * fmin(trials[0], trials[2]));
    return (Forecast){agreed ? trials[1] : NAN, verdicts[1],
                      truth.signal == 0 && truth.witnesses.best.distance == 0 &&
                          isnan(known->estimate.value)};
}
