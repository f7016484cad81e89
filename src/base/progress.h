/* Cancelling long work, and reporting its progress. */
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
} Progress;

static inline bool progress_is_cancelled(const Progress *progress)
{
    return progress->cancel && atomic_load_explicit(progress->cancel, memory_order_relaxed);
}

/* The Progress for one part of the work, which runs from one share of the whole to another. */
static inline Progress progress_part(const Progress *progress, double from, double to)
{
    double span = 1 - progress->done_before - progress->left_after;
    Progress part = *progress;
    part.done_before += from * span;
    part.left_after += (1 - to) * span;
    return part;
}

/* Reports that this share of the work, from 0 to 1, is done. */
static inline void progress_report(const Progress *progress, double share)
{
    if (progress->report)
        progress->report(progress->context, progress_part(progress, share, 1).done_before);
}

/* For work in an unknown number of pieces: reports that a piece begins, and gives it this share of
 * what is left. */
static inline Progress progress_take(Progress *left, double share)
{
    const Progress piece = progress_part(left, 0, share);
    *left = progress_part(left, share, 1);
    progress_report(&piece, 0);
    return piece;
}
