#include "tests/support/tmux.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/clock.h"
#include "base/text/text.h"

/* With -N a client never starts a server, which would outlive the test. */
#define TMUX "tmux -N -u -S socket "
#define STATUS_MARK "[exit "

enum { PATIENCE_SECONDS = 120, POLL_MICROSECONDS = 10000 };

/* A server in the foreground stays in the test's process group, which Check ends. */
static void start_server(void)
{
    const pid_t server = fork();
    ck_assert_int_ge(server, 0);
    if (server > 0)
        return;
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL); /* even if Check itself is killed */
#endif
    setenv("SHELL", "/bin/sh", 1);
    if (chdir(test_folder()) == 0)
        execlp("tmux", "tmux", "-D", "-u", "-S", "socket", "-f", "/dev/null", (char *)NULL);
    _exit(EXIT_FAILURE);
}

void tmux_be_patient(double since, const char *what)
{
    if (clock_now() - since > PATIENCE_SECONDS)
        ck_abort_msg("gave up waiting for %s\n%.3500s", what, shell(TMUX "capture-pane -p").out);
    usleep(POLL_MICROSECONDS);
}

void tmux_wait_until(const char *condition)
{
    const double since = clock_now();
    while (shell("%s", condition).status != 0)
        tmux_be_patient(since, condition);
}

static const char *wait_for_text(const char *text, bool wanted)
{
    for (const double since = clock_now();;) {
        const char *screen = tmux_screen();
        if ((strstr(screen, text) != NULL) == wanted)
            return screen;
        tmux_be_patient(since, label_of("'%s' to %s", text, wanted ? "show" : "go").text);
    }
}

const char *tmux_wait_for(const char *text)
{
    return wait_for_text(text, true);
}

const char *tmux_wait_until_gone(const char *text)
{
    return wait_for_text(text, false);
}

static void enter_command(const char *format, va_list arguments)
{
    char line[1024];
    Writer writer = WRITER(line);
    writer_add_list(&writer, format, arguments);
    writer_add(&writer, "; report $?\r");
    tmux_type(line);
}

void tmux_open(void)
{
    shell_ok("command -v tmux");
    shell_ok("cat >profile <<END\n"
             "export SOURCE='$SOURCE' PATH='$PATH' TERM=tmux-256color\n"
             "report() { printf '\\\\n" STATUS_MARK "%%s]\\\\n' \\$1; }\n"
             "PS1='ready> '\n"
             "END");
    start_server();
    tmux_wait_until(TMUX "set -g status off");
    shell_ok(TMUX "new-session -d -x 80 -y 24 'ENV=./profile exec sh -i'");
    tmux_wait_for("ready>");
}

void tmux_start(const char *format, ...)
{
    tmux_open();
    va_list arguments;
    va_start(arguments, format);
    enter_command(format, arguments);
    va_end(arguments);
}

void tmux_command(const char *format, ...)
{
    tmux_type("printf '\\033[H\\033[J'\r");
    tmux_wait_until_gone(STATUS_MARK);
    va_list arguments;
    va_start(arguments, format);
    enter_command(format, arguments);
    va_end(arguments);
}

int tmux_status(void)
{
    const char *mark = strstr(tmux_wait_for(STATUS_MARK), STATUS_MARK);
    return (int)strtol(mark + strlen(STATUS_MARK), NULL, 10);
}

void tmux_press(const char *keys)
{
    shell_ok("set -f; " TMUX "send-keys -- %s", keys);
}

void tmux_type(const char *text)
{
    setenv("TEST_TEXT", text, 1);
    shell_ok(TMUX "send-keys -l -- \"$TEST_TEXT\"");
}

void tmux_paste(const char *text)
{
    setenv("TEST_TEXT", text, 1);
    shell_ok(TMUX "set-buffer -- \"$TEST_TEXT\" \\; paste-buffer -p");
}

void tmux_trickle(const char *bytes, double pause)
{
    GROWING(command);
    writer_add(&command, TMUX "send-keys -H");
    for (; *bytes; bytes++) {
        if (*bytes == '|')
            writer_add(&command, "; sleep %g; " TMUX "send-keys -H", pause);
        else
            writer_add(&command, " %x", (unsigned char)*bytes);
    }
    shell_ok("%s", command.text);
}

void tmux_click(int x, int y)
{
    ck_assert_str_eq(tmux_value("#{mouse_any_flag}"), "1");
    tmux_trickle(label_of("\033[<0;%d;%dM|\033[<0;%d;%dm", x + 1, y + 1, x + 1, y + 1).text, 0.12);
}

/* tmux tells the terminal of a new size a little later, and may skip one that does not last. */
void tmux_resize(int width, int height)
{
    shell_ok(TMUX "resize-window -x %d -y %d", width, height);
    tmux_wait_until(
        label_of("test \"$(stty size <%s)\" = '%d %d'", tmux_value("#{pane_tty}"), height, width)
            .text);
}

void tmux_hang_up(void)
{
    shell_ok(TMUX "kill-session");
}

const char *tmux_screen(void)
{
    return shell_ok(TMUX "capture-pane -p");
}

const char *tmux_coloured_screen(void)
{
    return shell_ok(TMUX "capture-pane -p -e");
}

const char *tmux_value(const char *format)
{
    return shell_ok("printf %%s \"$(" TMUX "display-message -p '%s')\"", format);
}
