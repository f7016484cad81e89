#include "run/advice/repair.h"

#include <math.h>
#include <stdlib.h>

#include "run/advice/fewest.h"
#include "shuffle/plan.h"

enum { MOST_ROWS = 12, MORE_REPEATS = 40 };

typedef struct {
    int row, repeats;
    double cost; /* in seconds; a saving is negative */
} Change;

static bool has_chance(const Step *step, int cards)
{
    Sequence alone = {0};
    Plan plan;
    sequence_add(&alone, step, 1);
    plan_init(&plan, &alone, cards);
    const bool any = plan.length > 0;
    plan_release(&plan);
    return any;
}

/* Before the first chance or after the last, a fixed move only renames the cards or the places. */
static int idle_row_of(const Settings *settings)
{
    const Sequence *sequence = &settings->sequence;
    const int ends[] = {0, sequence_rows(sequence) - 1};
    for (int i = 0; i < COUNT_OF(ends) && ends[1] > 0 && settings->goal == GOAL_ORDER; i++)
        if (!has_chance(sequence_row(sequence, ends[i]), settings->cards))
            return ends[i];
    return -1;
}

static bool may_repeat(const Step *step, int cards)
{
    return step_deals(step) == 0 && step->move != &move_cut && has_chance(step, cards);
}

/* Points the quest at the counts that would be a change for the better. */
static const Step *aim(Quest *quest, int row, bool mixed)
{
    const Step *step = sequence_row(&quest->settings.sequence, row);
    quest->row = row;
    quest->least = mixed ? 0 : step->count + 1;
    quest->most = mixed ? step->count - 1 : 2 * step->count + MORE_REPEATS;
    return step;
}

/* Cheaper first, and among equals the later step. */
static int compare_changes(const void *a, const void *b)
{
    const Change *left = a;
    const Change *right = b;
    return fabs(left->cost - right->cost) < 1e-9 ? right->row - left->row
           : left->cost < right->cost            ? -1
                                                 : 1;
}

static int list_changes(Quest *quest, bool mixed, Change changes[MOST_ROWS])
{
    const Settings *settings = &quest->settings;
    int count = 0;
    for (int row = 0; row < MIN(sequence_rows(&settings->sequence), MOST_ROWS); row++) {
        const Step *step = aim(quest, row, mixed);
        if (!mixed && !may_repeat(step, settings->cards))
            continue;
        const int repeats = fewest_roughly(quest, step->count);
        const double each = step_seconds(step, settings->cards, &settings->times) / step->count;
        if (repeats <= quest->most)
            changes[count++] = (Change){row, repeats, (repeats - step->count) * each};
    }
    qsort(changes, (size_t)count, sizeof *changes, compare_changes);
    return count;
}

bool repair_find(Repair *repair, const Settings *settings, const Watch *watch, Error *error)
{
    *repair = (Repair){.idle_row = -1};
    if (!(settings_seconds(settings) > 0))
        return true;
    Quest quest = {.settings = *settings, .watch = *watch, .error = error};
    const bool mixed = fewest_try(&quest, settings->sequence.steps[0].count, &repair->summary);
    Change changes[MOST_ROWS];
    const int count = quest.starved ? 0 : list_changes(&quest, mixed, changes);
    for (int i = 0; i < MIN(count, 2) && !repair->found; i++) {
        aim(&quest, changes[i].row, mixed);
        repair->row = quest.row;
        repair->repeats = fewest_surely(&quest, changes[i].repeats, &repair->summary);
        repair->found = repair->repeats <= quest.most && !watch_is_cancelled(watch);
    }
    repair->idle_row = idle_row_of(settings);
    return !quest.failed;
}
