/* Watching a program that never ends, or that stalls. */
#include "base/text/text.h"
#include "tests/cli/reply.h"
#include "tests/support/tmux.h"

TEST(an_endless_generator_is_watched_paused_and_left)
{
    tmux_start("shufflelab shuffle -n 13 --count 1e12 --seed 7 sattolo 2>/dev/null | "
               "shufflelab audit --view --json >out.json");
    tmux_wait_for("Looks like sattolo");
    tmux_wait_until("tmux -N -S socket capture-pane -p | grep reading >a && sleep 0.3 && "
                    "tmux -N -S socket capture-pane -p | grep reading | cmp -s - a; test $? = 1");
    tmux_press("Space");
    tmux_wait_for("paused");
    tmux_press("q");
    ck_assert_int_eq(tmux_status(), 1);
    const json_t *audit = reply_of(shell_file("out.json"));
    ck_assert(reply_flag(audit, "partial"));
    ASSERT_CONTAINS(shell_file("out.json"), "\"sattolo\"");
}

/* Writes to the pipe, which the sleeper keeps open. */
static void send_decks(int count)
{
    shell_ok("shufflelab shuffle -n 8 --count %d --seed %d draw >pipe", count, count);
}

static void open_a_stalled_pipe(void)
{
    shell_ok("mkfifo pipe; exec 3<>pipe; sleep 600 >/dev/null 2>&1 &");
}

static const struct {
    const char *keys, *signal;
    int status;
} ends[] = {{"q", NULL, 0}, {"C-c", NULL, 0}, {NULL, "TERM", 143}};

TEST_EACH(a_stalled_generator_holds_up_neither_the_screen_nor_the_end, COUNT_OF(ends))
{
    open_a_stalled_pipe();
    shell_ok("echo 'echo $$ >pid; exec shufflelab audit --view <pipe >report' >start");
    tmux_start("sh start");
    tmux_wait_for("Waiting for decks");
    send_decks(20);
    tmux_wait_for("20 decks");
    send_decks(3);
    tmux_wait_for("23 decks");
    tmux_press("2");
    tmux_wait_for("next card across");
    if (ends[_i].keys)
        tmux_press(ends[_i].keys);
    else
        shell_ok("kill -%s $(cat pid)", ends[_i].signal);
    ck_assert_int_eq(tmux_status(), ends[_i].status);
    ASSERT_CONTAINS(shell_file("report"), "Audit of 23 decks of 8 cards (partial");
}

TEST(a_generator_that_prints_no_decks_is_refused_as_without_the_laboratory)
{
    tmux_start("printf '1 2 3\\n1 1 9\\n' | shufflelab audit --view 2>complaint");
    ck_assert_int_eq(tmux_status(), 2);
    ASSERT_CONTAINS(shell_file("complaint"), "standard input");
}

TEST(sigterm_reports_what_an_audit_has_counted)
{
    open_a_stalled_pipe();
    /* This is more than a pipe holds, so once it is written the audit must be reading. */
    const Outcome outcome = shell("shufflelab audit --json pipe & shufflelab shuffle --count 5000 "
                                  "--seed 1 draw >pipe; kill $!; wait $!");
    ck_assert_int_eq(outcome.status, 143);
    ck_assert(reply_flag(reply_of(outcome.out), "partial"));
    ck_assert_int_gt(reply_count(reply_of(outcome.out), "trials"), 0);
}

TEST(an_audit_stops_after_as_many_decks_as_were_asked_for)
{
    const char *endless = shell_ok("shufflelab shuffle -n 9 --count 1e12 --seed 1 draw | "
                                   "shufflelab audit -t 5k --json");
    ck_assert_str_eq(endless, shell_ok("shufflelab shuffle -n 9 --count 5k --seed 1 draw | "
                                       "shufflelab audit --json"));
    open_a_stalled_pipe();
    send_decks(30);
    ASSERT_CONTAINS(shell_ok("shufflelab audit -t 30 pipe"), "Audit of 30 decks of 8 cards\n");
    assert_complaint(shell("echo 1 2 3 9 | shufflelab audit -t 5 --counted"), "--counted");
}
