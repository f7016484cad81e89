#define _GNU_SOURCE /* ppoll */
#include "ui/loop.h"

#include <poll.h>
#include <signal.h>

#include "ui/actions.h"
#include "ui/screen.h"
#include "ui/terminal.h"

enum { FIRST_RESULT_MS = 15, KEYS_A_FRAME = 64 };

static volatile sig_atomic_t ending_signal, stop_wanted; /* signal flags */

static void note_signal(int number)
{
    if (number == SIGTSTP)
        stop_wanted = true;
    else
        ending_signal = number;
}

/* Signals are let in only between frames, so none can slip between a check and the wait.
 * Returns the mask to wait with. */
static sigset_t hold_signals(void)
{
    static const int noted[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    sigaddset(&held, SIGWINCH); /* curses handles this one */
    for (int i = 0; i < COUNT_OF(noted); i++) {
        sigaction(noted[i], &(struct sigaction){.sa_handler = note_signal}, NULL);
        sigaddset(&held, noted[i]);
    }
    pthread_sigmask(SIG_BLOCK, &held, &before);
    return before;
}

static bool draw(Lab *lab, Terminal *terminal, Error *error)
{
    /* A restart usually has its first result in a moment, and an empty frame would flicker. */
    struct pollfd job = {.fd = job_descriptor(lab->job), .events = POLLIN};
    for (int turn = 0; turn < 2 && !lab->result && poll(&job, 1, FIRST_RESULT_MS) > 0; turn++)
        lab_collect(lab);

    Canvas canvas;
    terminal_size(&lab->width, &lab->height);
    if (!canvas_init(&canvas, lab->width, lab->height, lab->look, error))
        return false;
    screen_draw(lab, &canvas);
    terminal_use_mouse(terminal, lab->mouse);
    terminal_show(terminal, &canvas);
    canvas_release(&canvas);
    return true;
}

/* Returns how many there were. */
static int take_events(Lab *lab)
{
    Event event;
    int taken = 0;
    for (; taken < KEYS_A_FRAME && !lab->quit && terminal_read(&event); taken++)
        if (event.key != 0)
            actions_handle(lab, event);
    return taken;
}

/* Returns false if the terminal has gone. */
static bool wait_for_change(const Lab *lab, const Terminal *terminal, const sigset_t *mask)
{
    struct pollfd sources[] = {{.fd = terminal_descriptor(terminal), .events = POLLIN},
                               {.fd = job_descriptor(lab->job), .events = POLLIN}};
    ppoll(sources, COUNT_OF(sources), NULL, mask);
    return !(sources[0].revents & (POLLHUP | POLLERR | POLLNVAL));
}

/* A wait that finds news at once lets no signal in, and on a slow terminal there always is some. */
static void let_signals_in(const sigset_t *mask)
{
    sigset_t held;
    pthread_sigmask(SIG_SETMASK, mask, &held);
    pthread_sigmask(SIG_SETMASK, &held, NULL);
}

/* Ctrl-Z. Left to itself, curses would redraw and allocate inside its signal handler. */
static void stop_until_continued(const sigset_t *mask)
{
    struct sigaction own;
    stop_wanted = false;
    terminal_leave();
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &own);
    raise(SIGTSTP);
    let_signals_in(mask);
    sigaction(SIGTSTP, &own, NULL);
    if (!ending_signal) /* a job that is killed while it is stopped has no right to the terminal */
        terminal_return();
}

static bool run(Lab *lab, Terminal *terminal, const sigset_t *mask, Error *error)
{
    for (bool changed = true; !lab->quit && !ending_signal; let_signals_in(mask)) {
        if (stop_wanted) {
            stop_until_continued(mask);
            changed = true;
            continue;
        }
        const int events = take_events(lab);
        changed |= lab_collect(lab) || events > 0;
        if (changed && !lab->quit && !draw(lab, terminal, error))
            return false;
        /* After the frame, so that a slow disk does not hold up the answer to a key. */
        changed = !lab_keep_work(lab);
        /* Curses may have read ahead, so only wait once it has said that there is nothing. */
        if (!changed && events == 0 && !wait_for_change(lab, terminal, mask))
            break;
    }
    return true;
}

bool loop_run(Launch *launch, bool unicode, Error *error)
{
    const sigset_t mask = hold_signals();
    Terminal *terminal = terminal_open(unicode, launch->audit != NULL, error);
    Lab *lab = terminal ? lab_create(launch, terminal_look(terminal), error) : NULL;
    const bool ran = lab && run(lab, terminal, &mask, error);
    if (terminal)
        terminal_close(terminal);
    lab_free(lab);

    /* With all put away, end as the sender meant. Ctrl-C is just a way to quit. */
    if (ending_signal && ending_signal != SIGINT) {
        signal(ending_signal, SIG_DFL);
        raise(ending_signal);
    }
    pthread_sigmask(SIG_SETMASK, &mask, NULL);
    return ran;
}
