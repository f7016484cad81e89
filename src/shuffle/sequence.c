#include "shuffle/sequence.h"

#include <math.h>

#include "shuffle/mash.h"

Step step_of(const Move *move)
{
    Step step = {.move = move, .count = 1};
    for (int i = 0; i < move_param_count(move); i++)
        step.values[i].number = move->params[i].usual;
    return step;
}

Step step_by_name(const Move *move)
{
    Step step = step_of(move == &move_typical_mash ? &move_mash : move);
    step.plain = move == &move_mash;
    step.typical = step.move == &move_mash;
    return step;
}

Step step_written_out(const Step *step, int cards)
{
    Step written = *step;
    if (step->typical)
        mash_typical(cards, written.values);
    written.plain = written.typical = false;
    return written;
}

void step_set(Step *step, int param, Value value)
{
    step->values[param] = value;
    step->typed |= (uint8_t)(1 << param);
    step->plain = step->typical = false;
}

Args step_args(const Step *step, int cards)
{
    const Step given = step_written_out(step, cards);
    Args args = {.cards = cards};
    for (int i = 0; i < move_param_count(step->move); i++)
        args.values[i] = param_resolve(&step->move->params[i], given.values[i], cards);
    return args;
}

bool step_same_move(const Step *a, const Step *b)
{
    bool same = a->move != NULL;
    for (int i = 0; same && i <= a->inner; i++)
        same = a[i].move == b[i].move && a[i].inner == b[i].inner && a[i].plain == b[i].plain &&
               a[i].typical == b[i].typical && (i == 0 || a[i].count == b[i].count) &&
               memcmp(a[i].values, b[i].values, sizeof a->values) == 0;
    return same;
}

static int count_moves(const Step *step, const Step *end, bool in_packets);

/* The moves in one repeat of a step. */
static int moves_in(const Step *step, bool in_packets)
{
    if (!step->move)
        return count_moves(step + 1, step_next(step), in_packets);
    return 1 + (in_packets ? 2 * count_moves(step + 1, step_next(step), true) : 0);
}

static int count_moves(const Step *step, const Step *end, bool in_packets)
{
    int64_t moves = 0;
    for (; step < end; step = step_next(step))
        moves += (int64_t)step->count * moves_in(step, in_packets);
    return (int)MIN(moves, MAX_MOVES + 1);
}

int sequence_moves(const Sequence *sequence)
{
    return count_moves(sequence->steps, sequence_end(sequence), false);
}

int sequence_operations(const Sequence *sequence)
{
    return count_moves(sequence->steps, sequence_end(sequence), true);
}

static int count_deals(const Step *step, const Step *end)
{
    int deals = 0;
    for (; step < end; step = step_next(step))
        deals += step_deals(step);
    return deals;
}

int step_deals(const Step *step)
{
    const int64_t deals =
        (step->move && step->move->deals) + count_deals(step + 1, step_next(step));
    return (int)MIN(deals * step->count, MAX_MOVES);
}

int sequence_deals(const Sequence *sequence)
{
    return count_deals(sequence->steps, sequence_end(sequence));
}

static bool walk(const Step *step, const Step *end, StepVisitor *visit, void *context)
{
    for (; step < end; step = step_next(step))
        for (int i = 0; i < step->count; i++)
            if (step->move ? !visit(step, context)
                           : !walk(step + 1, step_next(step), visit, context))
                return false;
    return true;
}

bool sequence_walk(const Sequence *sequence, StepVisitor *visit, void *context)
{
    return walk(sequence->steps, sequence_end(sequence), visit, context);
}

bool sequence_uses(const Sequence *sequence, const Move *move)
{
    for (int i = 0; i < sequence->length; i++)
        if (sequence->steps[i].move == move)
            return true;
    return false;
}

static double sum_seconds(const Step *step, const Step *end, int cards, const MoveTimes *times)
{
    double seconds = 0;
    for (; step < end && cards >= MIN_CARDS; step = step_next(step))
        seconds += step_seconds(step, cards, times);
    return seconds;
}

double step_seconds(const Step *step, int cards, const MoveTimes *times)
{
    if (!step->move)
        return step->count * sum_seconds(step + 1, step_next(step), cards, times);
    if (step->plain && times->recorded > 0 && isnan(times->seconds[move_index(step->move)]))
        return step->count * times->recorded;
    const Args args = step_args(step, cards);
    const int top = step->move->divide ? step->move->divide(cards) : 0;
    return step->count * (move_seconds(step->move, &args, times) +
                          sum_seconds(step + 1, step_next(step), top, times) +
                          sum_seconds(step + 1, step_next(step), cards - top, times));
}

double sequence_seconds(const Sequence *sequence, int cards, const MoveTimes *times)
{
    return sum_seconds(sequence->steps, sequence_end(sequence), cards, times);
}

static bool visit_sizes(const Step *step, const Step *end, int cards, SizeVisitor *visit,
                        void *context)
{
    for (; step < end; step = step_next(step)) {
        const int top = step->move && step->move->divide ? step->move->divide(cards) : 0;
        const int inner = top ? MAX(MIN(top, cards - top), MIN_CARDS) : cards;
        if ((step->move && !visit(step, cards, context)) ||
            !visit_sizes(step + 1, step_next(step), inner, visit, context))
            return false;
    }
    return true;
}

bool sequence_visit_sizes(const Sequence *sequence, int cards, SizeVisitor *visit, void *context)
{
    return visit_sizes(sequence->steps, sequence_end(sequence), cards, visit, context);
}

static bool note_weave(const Step *step, int cards, void *context)
{
    int *most = context;
    *most = step->move->weaves ? MAX(*most, cards) : *most;
    return true;
}

int sequence_most_woven(const Sequence *sequence, int cards)
{
    int most = 0;
    sequence_visit_sizes(sequence, cards, note_weave, &most);
    return most;
}

static bool check_step(const Step *step, int cards, void *error)
{
    for (int i = 0; i < move_param_count(step->move); i++)
        if ((step->typed >> i & 1) &&
            !param_check(&step->move->params[i], step->values[i], cards, error))
            return FAIL_AT(error, "%s", step->move->name);
    return true;
}

bool sequence_check_deck(const Sequence *sequence, int cards, Error *error)
{
    return sequence_visit_sizes(sequence, cards, check_step, error);
}

int sequence_rows(const Sequence *sequence)
{
    int rows = 0;
    for (const Step *step = sequence->steps; step < sequence_end(sequence); step = step_next(step))
        rows++;
    return rows;
}

const Step *sequence_row(const Sequence *sequence, int row)
{
    const Step *step = sequence->steps;
    for (; row > 0 && step < sequence_end(sequence); row--)
        step = step_next(step);
    return step;
}

bool sequence_splice(Sequence *sequence, int row, int rows, const Step *steps, int length)
{
    int from = (int)(sequence_row(sequence, row) - sequence->steps);
    int to = (int)(sequence_row(sequence, row + rows) - sequence->steps);
    int tail = sequence->length - to;
    if (from + length + tail > MAX_STEPS)
        return false;
    memmove(sequence->steps + from + length, sequence->steps + to, sizeof *steps * (size_t)tail);
    for (int i = 0; i < length; i++)
        sequence->steps[from + i] = steps[i];
    sequence->length = from + length + tail;
    return true;
}

bool sequence_insert(Sequence *sequence, int row, const Move *move, const Move *inner)
{
    Step steps[] = {step_by_name(move), step_by_name(move->divide ? inner : move)};
    steps->inner = move->divide != NULL;
    return sequence_splice(sequence, row, 0, steps, 1 + steps->inner);
}

bool sequence_add(Sequence *sequence, const Step *step, int count)
{
    if (count == 0)
        return true;
    int rows = sequence_rows(sequence);
    int last = (int)(sequence_row(sequence, rows - 1) - sequence->steps);
    if (rows > 0 && step_same_move(&sequence->steps[last], step)) {
        sequence->steps[last].count += count;
        return true;
    }
    int at = sequence->length;
    if (!sequence_splice(sequence, rows, 0, step, 1 + step->inner))
        return false;
    sequence->steps[at].count = count;
    return true;
}

static bool take(const Step *step, const Step *end, int moves, Sequence *start)
{
    for (; moves > 0 && step < end; step = step_next(step)) {
        int each = MAX(moves_in(step, false), 1);
        int repeats = MIN(step->count, moves / each);
        if (!step->move && repeats == 1) /* one repeat of a group needs no parentheses */
            repeats = take(step + 1, step_next(step), each, start) ? 1 : -1;
        else if (!sequence_add(start, step, repeats))
            repeats = -1;
        if (repeats < 0)
            return false;
        moves -= repeats * each;
        if (repeats < step->count)
            return take(step + 1, step_next(step), moves, start);
    }
    return true;
}

bool sequence_take(const Sequence *sequence, int moves, Sequence *start)
{
    Sequence endless = *sequence;
    if (moves > sequence_moves(sequence)) {
        Step group = {.inner = (int16_t)sequence->length};
        if (sequence_rows(sequence) > 1 && !sequence_splice(&endless, 0, 0, &group, 1))
            return false;
        endless.steps[0].count = moves;
    }
    start->length = 0;
    return take(endless.steps, sequence_end(&endless), moves, start);
}
