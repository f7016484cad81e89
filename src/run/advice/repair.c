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

/* A fixed move at either end only renames the cards or the places, so it adds nothing. */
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

/* Sets the search to try fewer repeats of a row if the sequence is mixed, and more if it is not. */
static const Step *aim(RepeatSearch *search, int row, bool mixed)
{
    const Step *step = sequence_row(&search->settings.sequence, row);
    search->row = row;
    search->least = mixed ? 0 : step->count + 1;
    search->most = mixed ? step->count - 1 : 2 * step->count + MORE_REPEATS;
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

static int list_changes(RepeatSearch *search, bool mixed, Change changes[MOST_ROWS])
{
    const Settings *settings = &search->settings;
    int count = 0;
    for (int row = 0; row < MIN(sequence_rows(&settings->sequence), MOST_ROWS); row++) {
        const Step *step = aim(search, row, mixed);
        if (!mixed && !may_repeat(step, settings->cards))
            continue;
        const int repeats = fewest_roughly(search, step->count);
        const double each = step_seconds(step, settings->cards, &settings->times) / step->count;
        if (repeats <= search->most)
            changes[count++] = (Change){row, repeats, (repeats - step->count) * each};
    }
    qsort(changes, (size_t)count, sizeof *changes, compare_changes);
    return count;
}

bool repair_find(Repair *repair, const Settings *settings, const Progress *progress, Error *error)
{
    *repair = (Repair){.idle_row = -1};
    if (!(settings_seconds(settings) > 0))
        return true;
    RepeatSearch search = {.settings = *settings, .progress = *progress, .error = error};
    const bool mixed = fewest_try(&search, settings->sequence.steps[0].count, &repair->summary);
    Change changes[MOST_ROWS];
    const int count = search.starved ? 0 : list_changes(&search, mixed, changes);
    for (int i = 0; i < MIN(count, 2) && !repair->found; i++) {
        aim(&search, changes[i].row, mixed);
        repair->row = search.row;
        repair->repeats = fewest_surely(&search, changes[i].repeats, &repair->summary);
        repair->found = repair->repeats <= search.most && !progress_is_cancelled(progress);
    }
    repair->idle_row = idle_row_of(settings);
    return !search.failed;
}
