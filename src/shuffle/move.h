/* The table of moves. A new move is one descriptor in moves/ and one line in move.c; the parser,
 * the menu, the help and the generic tests all read the table. */
#pragma once

#include "shuffle/batch.h"
#include "shuffle/entropy.h"
#include "shuffle/param.h"

enum { MOVE_COUNT = 23 };

typedef struct PreludeStep PreludeStep;

/* The arguments of a move: the size of the deck, and its parameters from param_resolve(). */
typedef struct {
    int cards;
    int values[MAX_PARAMS];
    const PreludeStep *prelude; /* only for move_prelude */
} Args;

/* The kinds of move for which stats/distance/bounds.c has a formula. */
typedef enum {
    ROLE_OTHER,
    ROLE_RIFFLE,
    ROLE_SCATTER,     /* into as many piles as its first parameter says */
    ROLE_CUT,         /* a cut at a chosen place */
    ROLE_UNIFORM_CUT, /* a cut at any place, all equally likely */
    ROLE_PERFECT,     /* makes every order equally likely */
} Role;

typedef struct {
    const char *name;
    const char *alias;
    /* Pass these three to _() before showing them. */
    const char *summary; /* one short line */
    const char *detail;  /* a few sentences for the menu */
    const char *note;    /* shown with any result that uses the move */
    Param params[MAX_PARAMS];
    bool names_first_param; /* print its name too, as a bare value would puzzle */
    bool software;          /* nobody does it by hand, so it has no time */
    bool weaves;            /* the hands must hold all its cards at once */
    bool deals;             /* it counts as the one pile deal that a table allows */
    double seconds;
    double (*extra_seconds)(const Args *args); /* for a move whose time grows with the deck */
    bool fixed; /* it has no chance in it, so a plan works it out only once */
    bool (*fixed_with)(const Args *args); /* replaces `fixed` where the parameters decide */
    Entropy (*entropy)(const Args *args); /* unless it is fixed; it must never be too low */
    Role role;
    Role (*role_with)(const Args *args); /* replaces `role` where the parameters decide */

    /* A move has one of these two. The first is the simple way: rearrange `order`, which comes as
     * 0, 1, 2, ..., as the move would one deck. The second does a whole batch. */
    void (*arrange)(const Args *args, Rng *rng, uint16_t *order);
    void (*run)(const Args *args, Batch *batch);

    /* For a move that holds steps of its own, such as halves. After any `arrange`, the steps are
     * done to a top packet of the size that this returns, and then to the other cards. */
    int (*divide)(int cards);
    int cuts; /* dividing takes as long as this many cuts */
} Move;

/* The user's own seconds for each move; NAN where the estimate stands. */
typedef struct {
    double seconds[MOVE_COUNT];
    double recorded; /* of a plain mash, from their recordings, unless `seconds` has one; or 0 */
} MoveTimes;

const Move *move_at(int index);
int move_index(const Move *move); /* the table must have a move of its name */
int move_param_count(const Move *move);

/* Finds a move by name or alias, in any letter case. The error suggests a name that is close. */
const Move *move_find(const char *name, Error *error);

/* What to tell a user who calls a move by this name, or NULL. */
const char *move_note_on_name(const char *name);
/* Whether one of its other names, in any language, begins so. */
bool move_is_called(const Move *move, const char *start);

void move_apply(const Move *move, const Args *args, Batch *batch);
bool move_is_fixed(const Move *move, const Args *args);
Entropy move_entropy(const Move *move, const Args *args);
Role move_role(const Move *move, const Args *args);

/* The time that a move takes by hand; NAN for a move in software. */
double move_seconds(const Move *move, const Args *args, const MoveTimes *times);

MoveTimes move_times_default(void);

/* Sets one move's time from text. */
bool move_times_set(MoveTimes *times, const char *name, const char *seconds, Error *error);

extern const Move move_riffle, move_mash, move_faro, move_cut, move_pile, move_overhand, move_hindu,
    move_box, move_monge, move_shelf, move_top_to_random, move_transpose, move_fisher_yates,
    move_draw, move_random_sort, move_naive_swap, move_sattolo, move_scatter, move_halves,
    move_quarters, move_modulo_bias, move_rounded_index, move_short_range;

/* Two more names for a mash, which are not in the table. step_by_name() turns the first into
 * move_mash, and io/store/my_mash.h does so for the second. */
extern const Move move_typical_mash, move_my_mash;
