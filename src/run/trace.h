/* Records the first deck of a run after each move, for the view that replays it. */
#pragma once

#include "base/progress.h"
#include "run/settings.h"

enum { TRACE_MOVES = 100 };

typedef struct {
    int cards;
    int moves;                                 /* the first of the sequence, up to TRACE_MOVES */
    const Move *move[TRACE_MOVES];             /* each of them */
    uint16_t deck[TRACE_MOVES + 1][MAX_CARDS]; /* before them, and after each */
} Trace;

/* A cancelled trace has fewer moves. Release it with free(). */
Trace *trace_create(const Settings *settings, const Progress *progress);
