#include "ui/tasks/task.h"

#include <assert.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/thread.h"

#define REPORT_SECONDS 0.04

enum { MAX_KINDS = 12, NAP_MICROSECONDS = 4000 };

/* The state of one job, shared by the two threads. */
typedef struct {
    void *input;  /* until the thread takes it */
    bool current; /* the thread is at work on this one, and not on an earlier */
    bool stopped, posted, ended;
    void *output;
    double progress;
    Error error;
} Job;

struct Task {
    const TaskKind *kind;
    Tasks *all;
    pthread_t thread;
    bool has_thread;
    atomic_bool cancel;
    Job job; /* under the lock, as is the pace */
    Pace pace;
    double last_report; /* the task's thread's own */
    TaskState state;    /* the main thread's own */
};

struct Tasks {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    int wake[2]; /* a pipe to the event loop */
    bool has_news, quit;
    int count;
    Task tasks[MAX_KINDS];
};

static void unlock_and_wake_loop(Tasks *tasks)
{
    if (!tasks->has_news)
        tasks->has_news = write(tasks->wake[1], "", 1) == 1;
    pthread_mutex_unlock(&tasks->lock);
}

static void unlock_and_wake_tasks(Tasks *tasks)
{
    pthread_cond_broadcast(&tasks->changed);
    pthread_mutex_unlock(&tasks->lock);
}

/* Puts a newer output, if there is one, in the place of an older. */
static void supersede(const Task *task, void **older, void *newer)
{
    if (newer && *older)
        task->kind->discard(*older);
    *older = newer ? newer : *older;
}

void task_post(Task *task, void *output)
{
    pthread_mutex_lock(&task->all->lock);
    task->job.posted |= task->job.current;
    if (task->job.current)
        supersede(task, &task->job.output, output);
    else
        task->kind->discard(output);
    unlock_and_wake_loop(task->all);
}

Pace task_rest(Task *task, double until)
{
    for (;; usleep(NAP_MICROSECONDS)) {
        pthread_mutex_lock(&task->all->lock);
        while (task->pace == PACE_HELD && task->job.posted && !task->cancel)
            pthread_cond_wait(&task->all->changed, &task->all->lock);
        const Pace pace = task->pace;
        pthread_mutex_unlock(&task->all->lock);
        if (pace != PACE_WATCHED || task->cancel || clock_now() >= until)
            return pace;
    }
}

static void report(void *context, double share)
{
    Task *task = context;
    if (clock_now() - task->last_report < REPORT_SECONDS)
        return;
    task_rest(task, 0);
    task->last_report = clock_now();
    pthread_mutex_lock(&task->all->lock);
    if (task->job.current && share > task->job.progress) {
        task->job.progress = share;
        unlock_and_wake_loop(task->all);
    } else {
        pthread_mutex_unlock(&task->all->lock);
    }
}

/* NULL when it is time to quit. */
static void *await_input(Task *task)
{
    pthread_mutex_lock(&task->all->lock);
    while (!task->job.input && !task->all->quit)
        pthread_cond_wait(&task->all->changed, &task->all->lock);
    void *input = task->job.input;
    task->job.input = NULL;
    task->job.current = true;
    task->cancel = task->job.stopped;
    pthread_mutex_unlock(&task->all->lock);
    return input;
}

static void *serve(void *argument)
{
    Task *task = argument;
    const Progress progress = {.cancel = &task->cancel, .report = report, .context = task};
    for (void *input; (input = await_input(task)); free(input)) {
        Error error;
        const bool done = task->kind->work(task, input, &progress, &error);
        pthread_mutex_lock(&task->all->lock);
        task->job.ended |= task->job.current;
        if (task->job.current && !done)
            task->job.error = error;
        unlock_and_wake_loop(task->all);
    }
    return NULL;
}

Tasks *tasks_create(Error *error)
{
    Tasks *tasks = NEW(Tasks);
    if (pipe(tasks->wake) != 0) {
        error_set(error, _("out of file descriptors"));
        free(tasks);
        return NULL;
    }
    pthread_mutex_init(&tasks->lock, NULL);
    pthread_cond_init(&tasks->changed, NULL);
    return tasks;
}

static void drop(Task *task)
{
    pthread_mutex_lock(&task->all->lock);
    supersede(task, &task->state.output, task->job.output);
    if (task->state.output)
        task->kind->discard(task->state.output);
    free(task->job.input);
    task->job = (Job){0};
    task->state = (TaskState){0};
    task->cancel = true;
    unlock_and_wake_tasks(task->all);
}

void tasks_free(Tasks *tasks)
{
    for (int i = 0; i < tasks->count; i++)
        drop(&tasks->tasks[i]);
    pthread_mutex_lock(&tasks->lock);
    tasks->quit = true;
    unlock_and_wake_tasks(tasks);
    for (int i = 0; i < tasks->count; i++)
        if (tasks->tasks[i].has_thread)
            pthread_join(tasks->tasks[i].thread, NULL);
    pthread_cond_destroy(&tasks->changed);
    pthread_mutex_destroy(&tasks->lock);
    close(tasks->wake[0]);
    close(tasks->wake[1]);
    free(tasks);
}

static Task *task_of(Tasks *tasks, const TaskKind *kind)
{
    Task *task = tasks->tasks;
    while (task->kind && task->kind != kind)
        task++;
    if (!task->kind) {
        assert(tasks->count < MAX_KINDS - 1);
        task->kind = kind;
        task->all = tasks;
        tasks->count++;
    }
    return task;
}

void tasks_start(Tasks *tasks, const TaskKind *kind, const void *input)
{
    Task *task = task_of(tasks, kind);
    drop(task);
    task->state = (TaskState){.started = true, .busy = true};
    task->has_thread = task->has_thread || thread_start(&task->thread, serve, task);
    pthread_mutex_lock(&tasks->lock);
    if (task->has_thread) {
        task->job.input = memory_copy(input, kind->input_size);
        unlock_and_wake_tasks(tasks);
    } else {
        task->job.ended = true;
        error_set(&task->job.error, _("cannot start a thread; 'shufflelab run' needs none"));
        unlock_and_wake_loop(tasks);
    }
}

void tasks_stop(Tasks *tasks, const TaskKind *kind)
{
    Task *task = task_of(tasks, kind);
    pthread_mutex_lock(&tasks->lock);
    task->job.stopped = true;
    task->cancel = true;
    unlock_and_wake_tasks(tasks);
}

void tasks_drop(Tasks *tasks, const TaskKind *kind)
{
    for (Task *task = tasks->tasks; task->kind; task++)
        if (kind ? task->kind == kind : task->kind->follows_screen)
            drop(task);
}

static bool is_steered(const Task *task)
{
    return task->kind->follows_screen || task->kind->may_be_endless;
}

void tasks_steer(Tasks *tasks, const TaskKind *const wanted[2], const void *settings, Pace pace)
{
    for (int i = 0; i < 2; i++)
        if (wanted[i] && !task_of(tasks, wanted[i])->state.started)
            tasks_start(tasks, wanted[i], settings);
    for (const Task *task = tasks->tasks; task->kind; task++)
        pace = !is_steered(task) && task->state.busy ? PACE_HELD : pace;
    pthread_mutex_lock(&tasks->lock);
    for (Task *task = tasks->tasks; task->kind; task++)
        if (is_steered(task))
            task->pace = task->kind == wanted[0] || task->kind == wanted[1] ? pace : PACE_HELD;
    unlock_and_wake_tasks(tasks);
}

int tasks_descriptor(const Tasks *tasks)
{
    return tasks->wake[0];
}

bool tasks_collect(Tasks *tasks, Error *error)
{
    pthread_mutex_lock(&tasks->lock);
    const bool any = tasks->has_news && read(tasks->wake[0], &(char){0}, 1) == 1;
    tasks->has_news &= !any;
    for (Task *task = tasks->tasks; any && task->kind; task++) {
        supersede(task, &task->state.output, task->job.output);
        task->job.output = NULL;
        task->state.progress = task->job.progress;
        if (task->state.busy && *task->job.error.message)
            *error = task->job.error;
        task->state.busy &= !task->job.ended;
    }
    pthread_mutex_unlock(&tasks->lock);
    return any;
}

TaskState tasks_state(const Tasks *tasks, const TaskKind *kind)
{
    const Task *task = tasks->tasks;
    while (task->kind && task->kind != kind)
        task++;
    return task->state;
}
