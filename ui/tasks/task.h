/* Background tasks. Each kind of task has a thread, which works on one job at a time: it takes an
 * input and posts outputs, which the main thread collects. The main thread never waits for a job.
 * To add a kind, write a file in tasks/ and declare it below. */
#pragma once

#include "base/error.h"
#include "base/progress.h"

typedef struct Task Task;
typedef struct Tasks Tasks;

typedef struct {
    size_t input_size;
    bool (*work)(Task *task, const void *input, const Progress *progress, Error *error);
    void (*discard)(void *output);
    /* If true, tasks_steer() starts it with the Settings on the screen. If false, tasks_start()
     * does, and the tasks that follow the screen are held while it is busy. */
    bool follows_screen;
    /* It holds no other task, and is steered like those that follow the screen. */
    bool may_be_endless;
} TaskKind;

extern const TaskKind task_run, task_trace, task_curve, task_search, task_advice, task_audit,
    task_pin, task_situations, task_handout;

typedef struct {
    void *output; /* the latest that has been collected, or NULL */
    double progress;
    bool started, busy;
} TaskState;

/* A watched job goes slowly enough to follow. A held one waits, once it has posted an output. */
typedef enum { PACE_FULL, PACE_WATCHED, PACE_HELD } Pace;

Tasks *tasks_create(Error *error);
void tasks_free(Tasks *tasks);

/* Starts a job with a copy of `input`, and drops any earlier job of the kind. */
void tasks_start(Tasks *tasks, const TaskKind *kind, const void *input);

/* Cancels the job, which may still post what it has. */
void tasks_stop(Tasks *tasks, const TaskKind *kind);

/* Cancels the job and discards its output. NULL stands for every kind that follows the screen. */
void tasks_drop(Tasks *tasks, const TaskKind *kind);

/* Of the kinds that are steered, runs these two (or NULL) at `pace`, and holds the rest. */
void tasks_steer(Tasks *tasks, const TaskKind *const wanted[2], const void *settings, Pace pace);

/* A file descriptor that is readable when there is something to collect. */
int tasks_descriptor(const Tasks *tasks);

/* Updates each TaskState, and returns whether any job had reported. One that failed sets `error`.
 */
bool tasks_collect(Tasks *tasks, Error *error);
TaskState tasks_state(const Tasks *tasks, const TaskKind *kind);

/* These two are for `work`. The first hands over an output, which replaces the one before. */
void task_post(Task *task, void *output);

/* Waits while the job is held. While it is watched, waits until clock_now() reaches `until`. */
Pace task_rest(Task *task, double until);
