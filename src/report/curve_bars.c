#include "report/curve_bars.h"

#include <string.h>

#include "report/words/routine_words.h"

int curve_bars(const Curve *curve, CurveBar bars[MAX_CURVE_BARS])
{
    const Goal goal = curve->settings.goal;
    const Summary *advice = curve_advice(curve);
    bool on_curve = false;
    int count = 0;
    /* Further moves stop at the advice, and the sequence's own are all shown. */
    for (; count < curve->length && !(on_curve && count >= curve->steps); count++) {
        const Summary *point = &curve->points[count];
        const bool advised = advice && strcmp(advice->sequence.text, point->sequence.text) == 0;
        const Summary *shown = advised ? advice : point;
        bars[count] = (CurveBar){shown, &shown->distances[goal], curve->moves[count]->name,
                                 count >= curve->steps, advised};
        on_curve |= advised;
    }
    if (on_curve || (!advice && !curve_enough(curve)))
        return count;
    count = MIN(count, curve->steps);
    if (advice)
        bars[count++] = (CurveBar){advice, &advice->distances[goal], _("advised"), true, true};
    return count;
}
