#include "run/mixing.h"

#include "base/memory.h"

enum { ROUGH, FINE, FULL, ROUNDS };
enum { ROUGH_REPLICATES = 2 };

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

static uint64_t trials_in(const Curve *curve, int round)
{
    uint64_t rough = 10 * (uint64_t)curve->settings.cards + 2000;
    uint64_t all = curve->settings.trials;
    return round == FULL ? all : MIN(all, round == ROUGH ? rough : 16 * rough);
}

static Verdict verdict_at(const Curve *curve, int point)
{
    return curve->points[point].distances[curve->settings.goal].verdict;
}

/* Beyond the sequence only the verdict is wanted, so a decided point needs no more trials. */
static bool needs_work(const Curve *curve, int point)
{
    if (point == curve->length)
        return true;
    bool decided = point >= curve->steps && verdict_at(curve, point) != VERDICT_UNDECIDED;
    return !decided &&
           (curve->round == FULL || curve->points[point].trials < trials_in(curve, curve->round));
}

/* Past the sequence, a round stops at the first point that is mixed. The early rounds, which
 * cannot tell, also stop at the first that might be. */
static bool round_reaches(const Curve *curve, int point)
{
    if (point < curve->steps)
        return true;
    if (point == curve->steps + MIXING_BEYOND)
        return false;
    Verdict last = verdict_at(curve, point - 1);
    return curve->round == FULL ? !verdict_is_mixed(last) : last == VERDICT_UNFAIR;
}

/* The last round takes nearly all the time. */
static double progress_at(const Curve *curve, int point)
{
    static const double starts[ROUNDS + 1] = {0, 0.02, 0.1, 1};
    double share = MIN(point / (curve->steps + 2.0), 0.99);
    return starts[curve->round] + share * (starts[curve->round + 1] - starts[curve->round]);
}

static void end_round(Curve *curve)
{
    if (curve->round == FULL)
        curve->length = curve->next;
    curve->next = 0;
    curve->round++;
    curve->done = curve->round == ROUNDS;
}

static bool note_move(const Step *step, void *move)
{
    *(const Move **)move = step->move;
    return true;
}

bool curve_refine(Curve *curve, const Watch *watch, Error *error)
{
    while (!curve->done && !(round_reaches(curve, curve->next) && needs_work(curve, curve->next))) {
        if (round_reaches(curve, curve->next))
            curve->next++;
        else
            end_round(curve);
    }
    if (curve->done)
        return true;
    if (curve->round > ROUGH && !curve->repaired) {
        const Watch point = watch_part(watch, progress_at(curve, 0), progress_at(curve, 0));
        curve->repaired = true;
        return repair_find(&curve->repair, &curve->settings, &point, error);
    }

    Settings settings = curve->settings;
    if (!sequence_take(&curve->settings.sequence, moves_at(curve, curve->next),
                       &settings.sequence) ||
        !sequence_check_limits(&settings.sequence, error)) {
        if (curve->next < curve->steps)
            return FAIL(error, "the sequence is too long to be written out move by move");
        end_round(curve);
        return true;
    }
    Experiment *experiment = experiment_create(&settings, error);
    if (!experiment)
        return false;
    Watch part =
        watch_part(watch, progress_at(curve, curve->next), progress_at(curve, curve->next + 1));
    if (curve->round != FULL)
        experiment_probe(experiment, ROUGH_REPLICATES, &part);
    if (curve->round == FULL
            ? experiment_finish(experiment, &part)
            : experiment_advance(experiment, trials_in(curve, curve->round), &part)) {
        sequence_walk(&settings.sequence, note_move, &curve->moves[curve->next]);
        experiment_summarise(experiment, &curve->points[curve->next++]);
        curve->length = MAX(curve->length, curve->next);
    }
    experiment_free(experiment);
    return true;
}

const Summary *curve_enough(const Curve *curve)
{
    for (int point = 0; point < curve->length; point++)
        if (verdict_is_mixed(verdict_at(curve, point)))
            return &curve->points[point];
    return NULL;
}
