#include "stats/distance/verdict.h"

#include <math.h>

static double within(const Evidence *evidence, double value)
{
    return isnan(value) ? NAN : fmin(fmax(value, evidence->lower), evidence->upper);
}

Evidence evidence_reconciled(Evidence evidence)
{
    const Estimate raw = evidence.estimate;
    const double lower = fmax(evidence.lower, evidence.witness.distance - evidence.margin);
    evidence.lower = evidence.exact ? evidence.upper : fmin(lower, evidence.upper);
    evidence.estimate = (Estimate){within(&evidence, raw.value), within(&evidence, raw.low),
                                   within(&evidence, raw.high)};
    return evidence;
}

Verdict verdict_of(const Evidence *evidence, double tolerance)
{
    if (evidence->upper <= tolerance)
        return VERDICT_FAIR;
    if (evidence->lower > tolerance || evidence->estimate.low > tolerance)
        return VERDICT_UNFAIR;
    if (evidence->witness.distance + evidence->margin <= tolerance &&
        evidence->estimate.high <= tolerance && !evidence->doubt)
        return VERDICT_PASSES;
    return VERDICT_UNDECIDED;
}

const char *verdict_key(Verdict verdict)
{
    static const char *const keys[] = {[VERDICT_FAIR] = "fair",
                                       [VERDICT_UNFAIR] = "unfair",
                                       [VERDICT_PASSES] = "passes",
                                       [VERDICT_UNDECIDED] = "undecided"};
    return keys[verdict];
}
