#include "run/advice/mixing.h"

#include <stdlib.h>

#include "base/memory.h"
#include "run/advice/rough.h"

/* In this order. The rough phases are there to have something to show soon. */
enum { ROUGH_WITHIN, ROUGH_BEYOND, REPAIR, WITHIN, BEYOND, PHASES };

Curve *curve_create(const Settings *settings)
{
    Curve *curve = NEW(Curve);
    curve->settings = *settings;
    curve->steps = MIN(sequence_moves(&settings->sequence), MIXING_STEPS);
    curve->repair.idle_row = -1;
    curve->done = curve->steps == 0;
    return curve;
}

static int moves_at(const Curve *curve, int point)
{
    int moves = sequence_moves(&curve->settings.sequence);
    if (point < curve->steps)
        return DIVIDE_UP((point + 1) * moves, curve->steps);
    return moves + (point - curve->steps + 1) * DIVIDE_UP(moves, MIXING_BEYOND);
}

static const Distance *distance_at(const Curve *curve, int point)
{
    return &curve->points[point].distances[curve->settings.goal];
}

static Verdict verdict_at(const Curve *curve, int point)
{
    return distance_at(curve, point)->verdict;
}

/* A rough curve ends at the first point that might be mixed, and the real one at the first that is,
 * or that only more trials could show to be. */
static bool goes_on_after(const Curve *curve, int point)
{
    if (point + 1 == curve->steps + MIXING_BEYOND)
        return false;
    if (curve->phase == ROUGH_BEYOND)
        return verdict_at(curve, point) == VERDICT_UNFAIR;
    return !verdict_is_mixed(verdict_at(curve, point)) &&
           !distance_lacks_only_trials(distance_at(curve, point), curve->settings.tolerance);
}

/* How many points, from the next on, this phase measures together; 0 when it is over. */
static int points_wanted(Curve *curve)
{
    const int most = experiment_most_stages(&curve->settings);
    if (curve->phase == ROUGH_WITHIN || curve->phase == WITHIN)
        return MIN(curve->steps - curve->next, most);
    /* Beyond the sequence only the verdict is wanted, so a point that has failed is finished. */
    while (curve->next < curve->length && verdict_at(curve, curve->next) == VERDICT_UNFAIR &&
           goes_on_after(curve, curve->next - 1))
        curve->next++;
    if (!goes_on_after(curve, curve->next - 1))
        return 0;
    return curve->phase == BEYOND ? 1 : MIN(curve->steps + MIXING_BEYOND - curve->next, most);
}

static void end_phase(Curve *curve)
{
    if (curve->phase == BEYOND)
        curve->length = curve->next;
    curve->phase++;
    curve->next = curve->phase == WITHIN ? 0 : curve->steps;
    curve->done = curve->phase == PHASES;
}

static Progress progress_of(const Curve *curve, const Progress *progress, int count)
{
    static const double starts[PHASES + 1] = {0, 0.02, 0.04, 0.25, 0.8, 1};
    const Progress phase = progress_part(progress, starts[curve->phase], starts[curve->phase + 1]);
    const double all = curve->phase == WITHIN ? curve->steps : curve->steps + MIXING_BEYOND;
    return progress_part(&phase, curve->next / all, (curve->next + count) / all);
}

static bool note_move(const Step *step, void *move)
{
    *(const Move **)move = step->move;
    return true;
}

/* Fills in the settings of the next `count` points. Returns how many are within the limits. */
static int write_out(Curve *curve, Settings *stages, int count)
{
    Error unused;
    for (int i = 0; i < count; i++) {
        stages[i] = curve->settings;
        if (!sequence_take(&curve->settings.sequence, moves_at(curve, curve->next + i),
                           &stages[i].sequence) ||
            !sequence_check_limits(&stages[i].sequence, &unused))
            return i;
        sequence_walk(&stages[i].sequence, note_move, &curve->moves[curve->next + i]);
    }
    return count;
}

/* Returns false if cancelled. */
static bool run(const Curve *curve, Experiment *experiment, const Progress *progress)
{
    const Settings *settings = &curve->settings;
    if (curve->phase == WITHIN)
        return experiment_finish(experiment, progress);
    if (curve->phase == BEYOND)
        return rough_or_full_run(experiment, settings, progress);
    return rough_run(experiment, settings, progress);
}

static bool measure(Curve *curve, const Settings *stages, int count, const Progress *progress,
                    Error *error)
{
    Experiment *experiment = experiment_create_stages(stages, count, error);
    if (!experiment)
        return false;
    const Progress part = progress_of(curve, progress, count);
    const bool finished = run(curve, experiment, &part);
    for (int i = 0; finished && i < count &&
                    (curve->next < curve->steps || goes_on_after(curve, curve->next - 1));
         i++) {
        experiment_summarise_stage(experiment, i, &curve->points[curve->next++]);
        curve->length = MAX(curve->length, curve->next);
    }
    experiment_free(experiment);
    return true;
}

bool curve_refine(Curve *curve, const Progress *progress, Error *error)
{
    while (!curve->done && curve->phase != REPAIR && points_wanted(curve) == 0)
        end_phase(curve);
    if (curve->done)
        return true;
    if (curve->phase == REPAIR) {
        const Progress part = progress_of(curve, progress, 0);
        end_phase(curve);
        curve->repaired = true;
        return repair_find(&curve->repair, &curve->settings, &part, error);
    }
    const int wanted = points_wanted(curve);
    Settings *stages = memory_new((size_t)wanted, sizeof *stages);
    const int count = write_out(curve, stages, wanted);
    bool refined = true;
    if (count > 0)
        refined = measure(curve, stages, count, progress, error);
    else if (curve->next < curve->steps)
        refined = FAIL(error, _("the sequence is too long to be written out move by move"));
    else
        end_phase(curve);
    free(stages);
    return refined;
}

const Summary *curve_enough(const Curve *curve)
{
    for (int point = 0; point < curve->length; point++)
        if (verdict_is_mixed(verdict_at(curve, point)))
            return &curve->points[point];
    return NULL;
}
