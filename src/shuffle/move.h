/* The table of moves. A new move is one descriptor in moves/ and one line in move.c; the parser,
 * the menu, the help and the generic tests all read the table. */
#pragma once

#include "shuffle/batch.h"
#include "shuffle/entropy.h"
#include "shuffle/param.h"

enum { MOVE_COUNT = 17 };

/* What a move is done with: the size of the deck, and its parameters as param_resolve gives them.
 */
typedef struct {
    int cards;
    int values[MAX_PARAMS];
} Args;

/* What the exact results need to know about a move. */
typedef enum {
    ROLE_OTHER,
    ROLE_RIFFLE,
    ROLE_CUT,         /* only turns the deck round */
    ROLE_UNIFORM_CUT, /* and by every amount alike */
    ROLE_PERFECT,     /* makes every order equally likely */
} Role;

typedef struct {
    const char *name;
    const char *alias;
    const char *summary; /* one short line */
    const char *detail;  /* a few sentences for the menu */
    const char *note;    /* shown with any result that uses the move */
    Param params[MAX_PARAMS];
    bool names_first_param; /* in print, where a bare value would puzzle */
    bool software;          /* nobody does it by hand, so it has no time */
    double seconds;
    double (*extra_seconds)(const Args *args); /* for a move whose time grows with the deck */
    Entropy (*entropy)(const Args *args);      /* NULL for none */
    Role role;
    Role (*role_with)(const Args *args); /* in its place, where the parameters decide */

    /* A move has one of these two. The first is the simple way: rearrange `order`, which comes as
     * 0, 1, 2, ..., as the move would one deck. The second does a whole batch. */
    void (*arrange)(const Args *args, Rng *rng, uint16_t *order);
    void (*run)(const Args *args, Batch *batch);
} Move;

/* The user's own seconds for each move; NAN where the estimate stands. */
typedef struct {
    double seconds[MOVE_COUNT];
} MoveTimes;

const Move *move_at(int index);
int move_index(const Move *move);
int move_param_count(const Move *move);

/* By name or alias, in any letter case and with '_' for '-'. The error suggests the nearest. */
const Move *move_find(const char *name, Error *error);

void move_apply(const Move *move, const Args *args, Batch *batch);
Entropy move_entropy(const Move *move, const Args *args);
Role move_role(const Move *move, const Args *args);

/* NAN for a move in software. */
double move_seconds(const Move *move, const Args *args, const MoveTimes *times);

MoveTimes move_times_default(void);

/* Sets one move's time from text. */
bool move_times_set(MoveTimes *times, const char *name, const char *seconds, Error *error);

extern const Move move_riffle, move_mash, move_faro, move_cut, move_pile, move_overhand, move_hindu,
    move_box, move_monge, move_shelf, move_top_to_random, move_transpose, move_fisher_yates,
    move_draw, move_random_sort, move_naive_swap, move_sattolo;
