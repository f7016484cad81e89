#include "ui/tasks/task.h"

#include <assert.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/memory.h"
#include "base/thread.h"

#define REPORT_SECONDS 0.04

enum { MAX_KINDS = 12, NAP_MICROSECONDS = 4000 };

/* Where one order stands. A new order starts it afresh. */
typedef struct {
    void *order;  /* until the thread takes it */
    bool current; /* the thread is at work on this one, and not on an earlier */
    bool stopped, posted, ended;
    void *answer;
    double progress;
    Error error;
} Errand;

struct Task {
    const TaskKind *kind;
    Tasks *all;
    pthread_t thread;
    bool has_thread;
    atomic_bool cancel;
    Errand errand; /* under the lock, as is the pace */
    Pace pace;
    double last_report; /* the thread's own */
    TaskState state;    /* the collector's own */
};

struct Tasks {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    int wake[2]; /* a pipe to the event loop */
    bool has_news, quit;
    int count;
    Task tasks[MAX_KINDS];
};

static void unlock_with_news(Tasks *tasks)
{
    if (!tasks->has_news)
        tasks->has_news = write(tasks->wake[1], "", 1) == 1;
    pthread_mutex_unlock(&tasks->lock);
}

static void unlock_with_orders(Tasks *tasks)
{
    pthread_cond_broadcast(&tasks->changed);
    pthread_mutex_unlock(&tasks->lock);
}

/* Puts a newer answer, if there is one, in the place of an older. */
static void supersede(const Task *task, void **older, void *newer)
{
    if (newer && *older)
        task->kind->discard(*older);
    *older = newer ? newer : *older;
}

void task_post(Task *task, void *answer)
{
    pthread_mutex_lock(&task->all->lock);
    task->errand.posted |= task->errand.current;
    if (task->errand.current)
        supersede(task, &task->errand.answer, answer);
    else
        task->kind->discard(answer);
    unlock_with_news(task->all);
}

Pace task_rest(Task *task, double until)
{
    for (;; usleep(NAP_MICROSECONDS)) {
        pthread_mutex_lock(&task->all->lock);
        while (task->pace == PACE_HELD && task->errand.posted && !task->cancel)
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
    task->errand.progress = task->errand.current ? MAX(share, task->errand.progress) : 0;
    unlock_with_news(task->all);
}

/* NULL when it is time to quit. */
static void *await_order(Task *task)
{
    pthread_mutex_lock(&task->all->lock);
    while (!task->errand.order && !task->all->quit)
        pthread_cond_wait(&task->all->changed, &task->all->lock);
    void *order = task->errand.order;
    task->errand.order = NULL;
    task->errand.current = true;
    task->cancel = task->errand.stopped;
    pthread_mutex_unlock(&task->all->lock);
    return order;
}

static void *serve(void *argument)
{
    Task *task = argument;
    const Watch watch = {.cancel = &task->cancel, .report = report, .context = task};
    for (void *order; (order = await_order(task)); free(order)) {
        Error error;
        const bool done = task->kind->work(task, order, &watch, &error);
        pthread_mutex_lock(&task->all->lock);
        task->errand.ended |= task->errand.current;
        if (task->errand.current && !done)
            task->errand.error = error;
        unlock_with_news(task->all);
    }
    return NULL;
}

Tasks *tasks_create(Error *error)
{
    Tasks *tasks = NEW(Tasks);
    if (pipe(tasks->wake) != 0) {
        error_set(error, "out of file descriptors");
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
    supersede(task, &task->state.answer, task->errand.answer);
    if (task->state.answer)
        task->kind->discard(task->state.answer);
    free(task->errand.order);
    task->errand = (Errand){0};
    task->state = (TaskState){0};
    task->cancel = true;
    unlock_with_orders(task->all);
}

void tasks_free(Tasks *tasks)
{
    for (int i = 0; i < tasks->count; i++)
        drop(&tasks->tasks[i]);
    pthread_mutex_lock(&tasks->lock);
    tasks->quit = true;
    unlock_with_orders(tasks);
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

void tasks_start(Tasks *tasks, const TaskKind *kind, const void *order)
{
    Task *task = task_of(tasks, kind);
    drop(task);
    task->state = (TaskState){.started = true, .busy = true};
    task->has_thread = task->has_thread || thread_start(&task->thread, serve, task);
    pthread_mutex_lock(&tasks->lock);
    if (task->has_thread) {
        task->errand.order = memory_copy(order, kind->order_size);
        unlock_with_orders(tasks);
    } else {
        task->errand = (Errand){.ended = true,
                                .error = {"cannot start a thread; 'shufflelab run' needs none"}};
        unlock_with_news(tasks);
    }
}

void tasks_stop(Tasks *tasks, const TaskKind *kind)
{
    Task *task = task_of(tasks, kind);
    pthread_mutex_lock(&tasks->lock);
    task->errand.stopped = true;
    task->cancel = true;
    unlock_with_orders(tasks);
}

void tasks_drop(Tasks *tasks, const TaskKind *kind)
{
    for (Task *task = tasks->tasks; task->kind; task++)
        if (kind ? task->kind == kind : task->kind->follows_screen)
            drop(task);
}

void tasks_steer(Tasks *tasks, const TaskKind *const wanted[2], const void *settings, Pace pace)
{
    for (int i = 0; i < 2; i++)
        if (wanted[i] && !task_of(tasks, wanted[i])->state.started)
            tasks_start(tasks, wanted[i], settings);
    for (const Task *task = tasks->tasks; task->kind; task++)
        pace = !task->kind->follows_screen && task->state.busy ? PACE_HELD : pace;
    pthread_mutex_lock(&tasks->lock);
    for (Task *task = tasks->tasks; task->kind; task++)
        if (task->kind->follows_screen)
            task->pace = task->kind == wanted[0] || task->kind == wanted[1] ? pace : PACE_HELD;
    unlock_with_orders(tasks);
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
        supersede(task, &task->state.answer, task->errand.answer);
        task->errand.answer = NULL;
        task->state.progress = task->errand.progress;
        if (task->state.busy && *task->errand.error.message)
            *error = task->errand.error;
        task->state.busy &= !task->errand.ended;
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
