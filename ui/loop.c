#define _GNU_SOURCE /* ppoll */
#include "ui/loop.h"

#include <poll.h>
#include <signal.h>

#include "ui/actions.h"
#include "ui/screen.h"
#include "ui/terminal.h"

enum { FIRST_RESULT_MS = 15, KEYS_A_FRAME = 64 };

static volatile sig_atomic_t ending_signal; /* a signal flag */

static void note_ending(int number)
{
    ending_signal = number;
}

/* Signals are let in only between frames, so none can slip between a check and the wait.
 * Returns the mask to wait with. */
static sigset_t hold_signals(void)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    sigaddset(&held, SIGWINCH); /* curses handles these two */
    sigaddset(&held, SIGTSTP);
    for (int i = 0; i < COUNT_OF(endings); i++) {
        sigaction(endings[i], &(struct sigaction){.sa_handler = note_ending}, NULL);
        sigaddset(&held, endings[i]);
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

static bool run(Lab *lab, Terminal *terminal, const sigset_t *mask, Error *error)
{
    for (bool changed = true; !lab->quit && !ending_signal; let_signals_in(mask)) {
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
