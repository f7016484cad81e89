/* Work in the background. Each kind has a thread of its own, which leaves its answers to be
 * collected, so no call here waits for any work. A new kind is a file in tasks/ and its name below.
 */
#pragma once

#include "base/error.h"
#include "base/progress.h"

typedef struct Task Task;
typedef struct Tasks Tasks;

typedef struct {
    size_t input_size;
    bool (*work)(Task *task, const void *input, const Progress *progress, Error *error);
    void (*discard)(void *output);
    /* Its order is the Settings on the screen, and tasks_steer starts it. Any other kind is started
     * by hand, and comes first while it is busy. */
    bool follows_screen;
} TaskKind;

extern const TaskKind task_run, task_trace, task_curve, task_search, task_advice, task_audit,
    task_pin;

typedef struct {
    void *output; /* the latest that has been collected, or NULL */
    double progress;
    bool started, busy;
} TaskState;

/* Work is held only once it has something to show. */
typedef enum { PACE_FULL, PACE_WATCHED, PACE_HELD } Pace;

Tasks *tasks_create(Error *error);
void tasks_free(Tasks *tasks);

/* Copies the order, and drops any earlier work of the kind. */
void tasks_start(Tasks *tasks, const TaskKind *kind, const void *input);

/* Cancels the work. It may still answer with what it has. */
void tasks_stop(Tasks *tasks, const TaskKind *kind);

/* Cancels the work and forgets its answers; for NULL, of every kind that follows the screen. */
void tasks_drop(Tasks *tasks, const TaskKind *kind);

/* Has two kinds that follow the screen go on at a pace, and holds the others. Either may be NULL.
 */
void tasks_steer(Tasks *tasks, const TaskKind *const wanted[2], const void *settings, Pace pace);

/* Readable when there is something to collect. */
int tasks_descriptor(const Tasks *tasks);

/* Returns whether there was anything. A task that has failed leaves its reason in `error`. */
bool tasks_collect(Tasks *tasks, Error *error);
TaskState tasks_state(const Tasks *tasks, const TaskKind *kind);

/* For the work itself: hands over an answer, in place of the one before. */
void task_post(Task *task, void *output);

/* Waits while the task is held, and until that time on clock_now while it is watched. */
Pace task_rest(Task *task, double until);
