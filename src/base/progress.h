/* How long work is cancelled, and how it tells of its progress. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

/* Every field may be left out. */
typedef struct {
    const atomic_bool *cancel;
    void (*report)(void *context, double share); /* often, by one thread at a time */
    void *context;
    double done_before; /* the shares of the whole that come before and after this work */
    double left_after;
} Watch;

static inline bool watch_is_cancelled(const Watch *watch)
{
    return watch->cancel && atomic_load_explicit(watch->cancel, memory_order_relaxed);
}

/* A watch for the part of the work that runs from one share of it to another. */
static inline Watch watch_part(const Watch *watch, double from, double to)
{
    double span = 1 - watch->done_before - watch->left_after;
    Watch part = *watch;
    part.done_before += from * span;
    part.left_after += (1 - to) * span;
    return part;
}

static inline void watch_report(const Watch *watch, double share)
{
    if (watch->report)
        watch->report(watch->context, watch_part(watch, share, 1).done_before);
}
