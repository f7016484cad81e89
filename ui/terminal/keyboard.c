#include "ui/terminal/keyboard.h"

#include <errno.h>
#include <math.h>
#include <sys/select.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/macros.h"

static bool refill(Keyboard *keyboard)
{
    fd_set ready;
    FD_ZERO(&ready);
    FD_SET(keyboard->descriptor, &ready);
    if (select(keyboard->descriptor + 1, &ready, NULL, NULL, &(struct timeval){0}) <= 0)
        return false;
    const ssize_t got = read(keyboard->descriptor, keyboard->bytes, sizeof keyboard->bytes);
    keyboard->gone = got == 0 || (got < 0 && errno != EINTR && errno != EAGAIN);
    keyboard->next = 0;
    keyboard->end = (size_t)MAX(got, 0);
    keyboard->last_heard = clock_now();
    return got > 0;
}

bool keyboard_read(Keyboard *keyboard, Event *event)
{
    *event = (Event){0};
    if (keyboard->next == keyboard->end && !refill(keyboard) && keyboard_timeout(keyboard) == 0)
        *event = input_give_up(&keyboard->input);
    for (bool again = false; event->key == 0 && keyboard->next < keyboard->end;
         keyboard->next += !again)
        *event = input_take(&keyboard->input, keyboard->bytes[keyboard->next], &again);
    return event->key != 0;
}

int keyboard_timeout(const Keyboard *keyboard)
{
    const double patience = input_patience(&keyboard->input);
    if (keyboard->next < keyboard->end)
        return 0;
    return patience < 0 ? -1
                        : (int)ceil(1000 * fmax(keyboard->last_heard + patience - clock_now(), 0));
}
