/* A sequence of moves. It is a plain value: copy it by assignment, and never free it. */
#pragma once

#include "base/limits.h"
#include "shuffle/move.h"

/* Enough for any text within MAX_SEQUENCE_BYTES that is not mostly parentheses. */
enum { MAX_STEPS = 1200 };

/* A move or a group, with its count. The steps inside a group, or inside a move that divides the
 * deck, follow it in the array. */
typedef struct {
    const Move *move; /* NULL for a group */
    int32_t count;
    int16_t inner; /* how many of the following steps are inside this one */
    uint8_t typed; /* bit i: the user gave parameter i, so it may not shrink to fit */
    bool plain;    /* a mash without parameters, which stands for the user's own hands if known */
    bool typical;  /* a mash whose `values` give way to the typical ones for each packet */
    Value values[MAX_PARAMS];
    const char *note; /* to show with results, through _(); or NULL */
} Step;

typedef struct {
    int length;
    Step steps[MAX_STEPS];
} Sequence;

/* One move with its defaults. */
Step step_of(const Move *move);
/* One move as if only its name were typed. That differs from step_of() only for a mash. */
Step step_by_name(const Move *move);
/* The same step, but a plain or typical mash shows the parameters that it has for so many cards. */
Step step_written_out(const Step *step, int cards);
/* Gives a parameter a value. A plain or typical mash becomes a mash with parameters. */
void step_set(Step *step, int param, Value value);
Args step_args(const Step *step, int cards);
bool step_same_move(const Step *a, const Step *b); /* whatever their counts */

/* The step after this one and all that is inside it. */
static inline const Step *step_next(const Step *step)
{
    return step + 1 + step->inner;
}

static inline const Step *sequence_end(const Sequence *sequence)
{
    return sequence->steps + sequence->length;
}

/* The number of moves once counts and groups are expanded; past MAX_MOVES, some larger number. A
 * move that divides the deck is one. */
int sequence_moves(const Sequence *sequence);

/* The same, but also counting each move on a packet. MAX_MOVES limits this number. */
int sequence_operations(const Sequence *sequence);

/* Calls `visit` for each move in the order that it is done, until it returns false. */
typedef bool StepVisitor(const Step *step, void *context);
bool sequence_walk(const Sequence *sequence, StepVisitor *visit, void *context);

/* Calls `visit` once for each step but groups, with the smallest packet that it is done to. */
typedef bool SizeVisitor(const Step *step, int cards, void *context);
bool sequence_visit_sizes(const Sequence *sequence, int cards, SizeVisitor *visit, void *context);

/* The number of pile deals, once counts and groups are expanded. */
int step_deals(const Step *step);
int sequence_deals(const Sequence *sequence);
double step_seconds(const Step *step, int cards, const MoveTimes *times);

bool sequence_uses(const Sequence *sequence, const Move *move);

/* Seconds by hand; NAN if a move is done in software. */
double sequence_seconds(const Sequence *sequence, int cards, const MoveTimes *times);

/* The most cards that the sequence weaves at once; 0 if it has no weave. */
int sequence_most_woven(const Sequence *sequence, int cards);

/* Whether every parameter that the user typed suits a deck of this size. */
bool sequence_check_deck(const Sequence *sequence, int cards, Error *error);

/* Rows are the outermost steps. Row number sequence_rows() is the end. */
int sequence_rows(const Sequence *sequence);
const Step *sequence_row(const Sequence *sequence, int row);

/* These return false, and leave the sequence unfit for use, when it has no room. */

/* Adds a move with its defaults; one that divides the deck gets `inner` for its step. */
bool sequence_insert(Sequence *sequence, int row, const Move *move, const Move *inner);

/* Puts `length` steps, which are not the sequence's own, in the place of `rows` rows. */
bool sequence_splice(Sequence *sequence, int row, int rows, const Step *steps, int length);

/* Adds `count` repeats of a step, joining them to the last row if that is the same move. */
bool sequence_add(Sequence *sequence, const Step *step, int count);

/* Writes the first `moves` moves to `start`. A sequence that has fewer, but some, is repeated. */
bool sequence_take(const Sequence *sequence, int moves, Sequence *start);
