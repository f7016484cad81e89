#include "run/search/candidate.h"

#include <math.h>
#include <string.h>

enum { LEAST_GROUPED_ROUNDS = 3, MOST_UNCUT_MASHES = 3 };

static bool step_has(const Step *step, const Move *move)
{
    for (const Step *part = step; part < step_next(step); part++)
        if (part->move == move)
            return true;
    return false;
}

/* Whether the table rules, and what hands can do, allow so many repeats of a step next. */
static bool may_follow(const Candidate *candidate, const Choices *choices, const Step *step,
                       int count)
{
    int deals = step_deals(step) * count;
    int uncut = step_has(step, &move_mash) ? count : 0;
    bool cut = false;
    bool mashes = step_has(step, &move_mash);
    bool riffles = step_has(step, &move_riffle);
    for (int i = candidate->runs - 1; i >= 0; i--) {
        const Step *earlier = choices->steps[candidate->run[i].choice];
        cut |= earlier->move == &move_cut;
        deals += step_deals(earlier);
        uncut += !cut && step_has(earlier, &move_mash) ? candidate->run[i].count : 0;
        mashes |= step_has(earlier, &move_mash);
        riffles |= step_has(earlier, &move_riffle);
    }
    return (step_deals(step) == 0 || deals == step_deals(step)) &&
           !(choices->one_weave && mashes && riffles) &&
           !(choices->cut_between && uncut > MOST_UNCUT_MASHES);
}

bool candidate_extend(Candidate *candidate, const Choices *choices, int choice, int count)
{
    const Step *step = choices->steps[choice];
    bool repeats = candidate->runs > 0 && candidate->run[candidate->runs - 1].choice == choice;
    if (!may_follow(candidate, choices, step, count))
        return false;
    if (step->move == &move_cut && (count > 1 || repeats)) /* two cuts are one cut */
        return false;
    if (candidate->moves + count > UINT16_MAX || (!repeats && candidate->runs == MAX_RUNS))
        return false;

    if (!repeats)
        candidate->run[candidate->runs++].choice = (uint8_t)choice;
    candidate->run[candidate->runs - 1].count += (uint16_t)count;
    candidate->moves += count;
    /* To the microsecond, so that the order of a sum cannot make one of two equals quicker. */
    candidate->seconds = round((candidate->seconds + count * choices->seconds[choice]) * 1e6) / 1e6;
    return true;
}

static bool add_rows(Sequence *sequence, const Sequence *rows)
{
    for (const Step *step = rows->steps; step < sequence_end(rows); step = step_next(step))
        if (!sequence_add(sequence, step, step->count))
            return false;
    return true;
}

/* How often the `period` runs from `first` on come in a row. */
static int rounds_of(const Candidate *candidate, int first, int period)
{
    int end = first + period;
    while (end < candidate->runs &&
           candidate->run[end].choice == candidate->run[end - period].choice &&
           candidate->run[end].count == candidate->run[end - period].count)
        end++;
    return (end - first) / period;
}

/* Two steps that take turns are written as a group. Returns the runs that it added, or 0. */
static int add_runs(Sequence *sequence, const Candidate *candidate, int first,
                    const Choices *choices)
{
    const int rounds = rounds_of(candidate, first, 2);
    if (rounds < LEAST_GROUPED_ROUNDS)
        return sequence_add(sequence, choices->steps[candidate->run[first].choice],
                            candidate->run[first].count);
    Step group[1 + 2 * CHOICE_STEPS] = {{.count = rounds}};
    for (int run = first; run < first + 2; run++) {
        const Step *step = choices->steps[candidate->run[run].choice];
        Step *copy =
            memcpy(group + 1 + group->inner, step, sizeof *step * (size_t)(1 + step->inner));
        copy->count = candidate->run[run].count;
        group->inner = (int16_t)(group->inner + 1 + step->inner);
    }
    return sequence_splice(sequence, sequence_rows(sequence), 0, group, 1 + group->inner)
               ? 2 * rounds
               : 0;
}

bool candidate_sequence(const Candidate *candidate, const Rules *rules, const Choices *choices,
                        Sequence *sequence)
{
    Error unused;
    sequence->length = 0;
    bool fits = add_rows(sequence, &rules->begin_with);
    for (int run = 0, added = 0; fits && run < candidate->runs; run += added) {
        added = add_runs(sequence, candidate, run, choices);
        fits = added > 0;
    }
    return fits && add_rows(sequence, &rules->end_with) && sequence_check_limits(sequence, &unused);
}

static int compare(double a, double b)
{
    return (a > b) - (a < b);
}

/* No two candidates tie, so that every qsort gives the same order. */
static int compare_moves(const Candidate *a, const Candidate *b)
{
    int order = compare(a->runs, b->runs);
    for (int i = 0; order == 0 && i < a->runs; i++) {
        order = compare(a->run[i].choice, b->run[i].choice);
        order = order ? order : compare(a->run[i].count, b->run[i].count);
    }
    return order;
}

int candidate_compare_time(const void *a, const void *b)
{
    const Candidate *left = a;
    const Candidate *right = b;
    int order = compare(left->seconds, right->seconds);
    order = order ? order : compare(left->runs, right->runs);
    return order ? order : candidate_compare_rank(a, b);
}

int candidate_compare_rank(const void *a, const void *b)
{
    int order = compare(((const Candidate *)a)->rough.rank, ((const Candidate *)b)->rough.rank);
    return order ? order : compare_moves(a, b);
}
