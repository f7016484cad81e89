/* However the laboratory is left, the terminal is as it was and no work is lost. */
#include "base/text/text.h"
#include "tests/support/tmux.h"

#define LAST ".local/state/shufflelab/last.ini"

static const char *terminal_state(void)
{
    return shell_ok("stty -g <%s; echo %s", tmux_value("#{pane_tty}"),
                    tmux_value("#{alternate_on} #{cursor_flag} #{mouse_any_flag} "
                               "#{keypad_cursor_flag}"));
}

/* Leaves a run going that has an unsaved edit. Returns the state of the terminal before it. */
static const char *start_and_edit(void)
{
    shell_ok("echo 'echo $$ >pid; exec shufflelab -t 1e12 -j 2' >start");
    tmux_open();
    const char *before = terminal_state();
    tmux_command("sh start");
    tmux_wait_for("riffle x3");
    tmux_press("+");
    tmux_wait_for("riffle x4");
    ck_assert_str_ne(terminal_state(), before);
    return before;
}

static const struct {
    const char *keys, *signal;
    int status;
} exits[] = {
    {"q", NULL, 0}, {"C-c", NULL, 0}, {"a C-c", NULL, 0}, {NULL, "TERM", 143}, {NULL, "HUP", 129}};

TEST_EACH(the_terminal_is_restored_and_the_work_kept, COUNT_OF(exits))
{
    const char *before = start_and_edit();
    if (exits[_i].keys)
        tmux_press(exits[_i].keys);
    else
        shell_ok("kill -%s $(cat pid)", exits[_i].signal);
    ck_assert_int_eq(tmux_status(), exits[_i].status);
    ck_assert_str_eq(terminal_state(), before);
    ASSERT_CONTAINS(shell_ok("shufflelab run -p last -t 1"), "riffle x4");
}

TEST(ctrl_z_gives_the_terminal_back_until_fg)
{
    const char *before = start_and_edit();
    const char *during = terminal_state();
    tmux_press("C-z");
    ck_assert_int_gt(tmux_status(), 128);
    ck_assert_str_eq(terminal_state(), before);

    tmux_resize(100, 30);
    tmux_command("fg");
    tmux_wait_until("tmux -N -S socket capture-pane -p -S 29 | grep -q quit");
    ck_assert_str_eq(terminal_state(), during);
    tmux_press("+");
    tmux_wait_for("riffle x5");
    tmux_press("q");
    ck_assert_int_eq(tmux_status(), 0);
    ck_assert_str_eq(terminal_state(), before);
}

TEST(a_stopped_laboratory_can_be_killed)
{
    const char *before = start_and_edit();
    tmux_press("C-z");
    ck_assert_int_gt(tmux_status(), 128);
    tmux_command("kill $(cat pid); bg; wait $(cat pid)");
    ck_assert_int_eq(tmux_status(), 143);
    ck_assert_str_eq(terminal_state(), before);
}

TEST(it_ends_when_the_terminal_goes_even_if_no_signal_says_so)
{
    /* The hang-up signal goes to the shell, which here ignores it and stays. */
    tmux_start("trap '' HUP; (shufflelab -t 1e12 -j 1; touch ended)");
    tmux_wait_for("riffle x3");
    tmux_press("+");
    tmux_wait_for("riffle x4");
    tmux_hang_up();
    tmux_wait_until("test -e ended");
    ASSERT_CONTAINS(shell_file(LAST), "riffle x4");
}

TEST(looking_without_editing_leaves_the_kept_work_alone)
{
    tmux_start("shufflelab -t 100");
    tmux_wait_for("done");
    tmux_press("+ q");
    ck_assert_int_eq(tmux_status(), 0);
    tmux_command("shufflelab -p hindu -t 100");
    tmux_wait_for("done");
    tmux_press("r Tab q");
    ck_assert_int_eq(tmux_status(), 0);
    tmux_command("shufflelab -p last");
    tmux_wait_for("done");
    tmux_wait_for("riffle x4");
}

/* A file in the place of the folder fails as a full disk does. */
TEST_EACH(work_that_could_not_be_kept_is_tried_again_on_quitting, 2)
{
    tmux_start("touch .local; shufflelab -t 100");
    tmux_wait_for("done");
    tmux_press("+");
    tmux_wait_for("not being kept");
    shell_ok(_i ? "true" : "rm .local");
    tmux_press("C-c");
    ck_assert_int_eq(tmux_status(), 0);
    ASSERT_CONTAINS(_i ? tmux_screen() : shell_file(LAST), _i ? "not being kept" : "riffle x4");
}

static const char *const exporters[] = {"shufflelab -t 1e12 -j 1",
                                        "shufflelab run -t 1e12 -j 1 -o a.csv"};

TEST_EACH(ctrl_c_leaves_a_finished_export_and_says_where_the_partial_one_is, COUNT_OF(exporters))
{
    tmux_start("echo finished | tee a.csv >a.partial.csv; %s", exporters[_i]);
    tmux_wait_for(_i ? "%" : "MIXED");
    if (_i == 0) {
        tmux_press("e a . c s v Enter y y");
        tmux_wait_for("a.csv");
    }
    tmux_press("C-c");
    tmux_status();
    ASSERT_CONTAINS(shell_ok("tmux -N -S socket capture-pane -p -S -"), "is in a.partial-2.csv");
    ck_assert_str_eq(shell_ok("cat a.csv a.partial.csv"), "finished\nfinished\n");
    ASSERT_CONTAINS(shell_file("a.partial-2.csv"), "card,1,2,3");
}
