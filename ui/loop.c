#include "ui/loop.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/select.h>

#include "base/memory.h"
#include "ui/actions.h"
#include "ui/dialogs/dialogs.h"
#include "ui/scheduler.h"
#include "ui/screen/screen.h"
#include "ui/state/exports.h"
#include "ui/terminal/input.h"
#include "ui/terminal/terminal.h"

enum { FIRST_RESULT_MS = 15, KEYS_A_FRAME = 64 };

typedef struct {
    Lab *lab;
    Terminal terminal;
    Input *input;
    Canvas shown;
    sigset_t mask; /* lets the signals in */
} Loop;

static const int noted[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGWINCH};
static volatile sig_atomic_t ending_signal, stop_wanted, resized; /* signal flags */

static void note_signal(int number)
{
    if (number == SIGTSTP)
        stop_wanted = true;
    else if (number == SIGWINCH)
        resized = true;
    else
        ending_signal = number;
}

/* Signals are let in only between frames, so none can slip between a check and the wait.
 * Returns the mask to wait with. */
static sigset_t hold_signals(struct sigaction *old_actions)
{
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    for (int i = 0; i < COUNT_OF(noted); i++) {
        sigaction(noted[i], &(struct sigaction){.sa_handler = note_signal}, &old_actions[i]);
        sigaddset(&held, noted[i]);
    }
    pthread_sigmask(SIG_BLOCK, &held, &before);
    return before;
}

/* Waits for news, or also for a key and for signals. Returns whether anything came. */
static bool wait_for(const Loop *loop, bool anything, int milliseconds)
{
    const int news = tasks_descriptor(loop->lab->tasks);
    const int keys = anything ? loop->input->descriptor : news;
    const struct timespec limit = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    fd_set ready;
    FD_ZERO(&ready);
    FD_SET(news, &ready);
    FD_SET(keys, &ready);
    return pselect(MAX(news, keys) + 1, &ready, NULL, NULL, milliseconds < 0 ? NULL : &limit,
                   anything ? &loop->mask : NULL) > 0;
}

static void draw(Loop *loop)
{
    /* A restart usually has its first result in a moment, and an empty frame would flicker. */
    Lab *lab = loop->lab;
    for (int turn = 0; turn < 2 && !lab->result && wait_for(loop, false, FIRST_RESULT_MS); turn++)
        lab_schedule(lab);

    terminal_size(&lab->width, &lab->height);
    free(loop->shown.cells);
    loop->shown = screen_draw(lab);
    terminal_use_mouse(&loop->terminal, lab->switches.mouse);
    terminal_show(&loop->terminal, &loop->shown);
}

/* The terminal is raw, so that no byte of a paste is a signal. A typed one is sent on here. */
static void take_event(Loop *loop, Event event)
{
    if (event.key == CONTROL('c'))
        ending_signal = SIGINT;
    else if (event.key == CONTROL('\\'))
        ending_signal = SIGQUIT;
    else if (event.key == CONTROL('z'))
        kill(0, SIGTSTP);
    else if (event.key == CONTROL('l'))
        terminal_renew(&loop->terminal);
    else
        actions_handle(loop->lab, screen_locate(&loop->shown, event));
}

/* Returns whether there were any. */
static bool take_events(Loop *loop)
{
    Event event;
    int taken = 0;
    for (; taken < KEYS_A_FRAME && !loop->lab->quit && !ending_signal &&
           input_read(loop->input, &event);
         taken++)
        take_event(loop, event);
    return taken > 0;
}

/* A wait that finds news at once lets no signal in, and on a slow terminal there always is some. */
static void let_signals_in(const Loop *loop)
{
    sigset_t held;
    pthread_sigmask(SIG_SETMASK, &loop->mask, &held);
    pthread_sigmask(SIG_SETMASK, &held, NULL);
}

/* Ctrl-Z. Left to itself, curses would redraw and allocate inside its signal handler. */
static void stop_until_continued(Loop *loop)
{
    struct sigaction own;
    stop_wanted = false;
    terminal_leave(&loop->terminal);
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &own);
    raise(SIGTSTP);
    let_signals_in(loop);
    sigaction(SIGTSTP, &own, NULL);
    resized = true;
}

static void run(Loop *loop)
{
    Lab *lab = loop->lab;
    for (bool changed = true; !lab->quit && !ending_signal && !loop->input->gone;
         let_signals_in(loop)) {
        if (stop_wanted) {
            stop_until_continued(loop);
            continue; /* a job that is killed while it is stopped has no right to the terminal */
        }
        if (resized) {
            resized = false;
            changed = true;
            terminal_renew(&loop->terminal);
        }
        changed |= take_events(loop);
        changed |= lab_schedule(lab);
        if (changed && !lab->quit)
            draw(loop);
        /* After the frame, so that a slow disk does not hold up the answer to a key. */
        changed = !lab->keep_failed && !lab_keep_work(lab);
        if (!changed && !lab->quit && !ending_signal)
            wait_for(loop, true, input_timeout(loop->input));
    }
}

/* Saves what would be lost. The screen is gone by now, so messages go to the standard error. */
static void leave(Lab *lab)
{
    Error message;
    if (!lab->quit && lab_awaited_export(lab)) {
        lab_export_partial(lab, &message);
        fprintf(stderr, "%s\n", message.message);
    }
    if (!lab_keep_work(lab))
        fprintf(stderr, "%s\n", lab->message.message);
}

bool loop_run(const Launch *launch, Error *error)
{
    struct sigaction old_actions[COUNT_OF(noted)];
    Loop loop = {.mask = hold_signals(old_actions), .input = NEW(Input)};
    if (terminal_open(&loop.terminal, launch->unicode, launch->audit || launch->live, error)) {
        loop.input->descriptor = fileno(loop.terminal.in);
        loop.lab = lab_create(launch, &view_positions, loop.terminal.look, error);
        if (loop.lab && launch->doubtful_list)
            load_deck_list(loop.lab, launch->doubtful_list);
        if (loop.lab)
            run(&loop);
    }
    terminal_close(&loop.terminal);
    const bool ran = loop.lab != NULL;
    if (ran)
        leave(loop.lab);
    lab_free(loop.lab);
    free(loop.shown.cells);
    free(loop.input);

    /* With all put away, pass the signal on to the caller's handler. Ctrl-C is just a way to quit.
     */
    for (int i = 0; i < COUNT_OF(noted); i++)
        sigaction(noted[i], &old_actions[i], NULL);
    if (ending_signal && ending_signal != SIGINT)
        raise(ending_signal);
    pthread_sigmask(SIG_SETMASK, &loop.mask, NULL);
    return ran;
}
