/* The commands on a terminal: colour, progress and Ctrl-C. */
#include "base/text/text.h"
#include "tests/cli/reply.h"
#include "tests/support/tmux.h"

TEST(a_report_has_a_coloured_map_unless_colour_is_unwanted)
{
    tmux_open();
    tmux_resize(80, 100);
    tmux_command("shufflelab run -t 10k");
    ck_assert_int_eq(tmux_status(), 0);
    ASSERT_CONTAINS(tmux_coloured_screen(), "48;5;");

    tmux_command("NO_COLOR=1 shufflelab run -t 10k");
    ck_assert_int_eq(tmux_status(), 0);
    ASSERT_CONTAINS(tmux_screen(), "█");
    ck_assert_ptr_null(strchr(tmux_coloured_screen(), '\033'));
}

static const char *const inside_screen[] = {"STY=1.pts-0.host", "TMUX= TERM=screen-256color"};

TEST_EACH(a_map_inside_gnu_screen_keeps_to_256_colours, COUNT_OF(inside_screen))
{
    tmux_open();
    tmux_resize(80, 100);
    tmux_command("COLORTERM=truecolor %s shufflelab run -t 100", inside_screen[_i]);
    ck_assert_int_eq(tmux_status(), 0);
    ASSERT_CONTAINS(tmux_coloured_screen(), "48;5;");
}

/* The bar shows that work is under way. */
static void interrupt_at_the_bar(void)
{
    tmux_wait_for("%");
    tmux_press("C-c");
    ck_assert_int_eq(tmux_status(), 130);
    ck_assert_ptr_null(strchr(tmux_screen(), '%'));
}

static const char *const long_jobs[] = {"run -t 1e12", "mixing -t 1e12 mash x5", "search -t 1e12"};

TEST_EACH(ctrl_c_reports_what_has_been_counted, COUNT_OF(long_jobs))
{
    tmux_start("shufflelab %s -j 2 -o out.json >out.txt", long_jobs[_i]);
    interrupt_at_the_bar();
    ASSERT_CONTAINS(shell_file("out.txt"), "partial");
    ck_assert(reply_flag(reply_of(shell_file("out.json")), "partial"));
}

TEST(a_partial_matrix_totals_the_trials_that_are_reported)
{
    tmux_start("shufflelab run -t 1e12 -j 3 --csv -o out.json >out.csv");
    interrupt_at_the_bar();
    ASSERT_CONTAINS(tmux_screen(), "partial");
    const json_t *total = reply_of(shell("shufflelab audit --from-matrix --json out.csv").out);
    ck_assert_int_eq(reply_count(total, "trials"),
                     reply_count(reply_of(shell_file("out.json")), "trials"));
}

TEST(an_interrupted_shuffle_still_prints_whole_json)
{
    tmux_start("shufflelab shuffle --count 1e12 --take 1 --json riffle x20000 >out.json");
    interrupt_at_the_bar();
    ck_assert(reply_flag(reply_of(shell_file("out.json")), "partial"));
}

TEST(ctrl_c_ends_an_audit_whose_pipe_is_idle)
{
    /* The writer outlives Ctrl-C. It has more to say than a pipe holds, so once it has finished
     * the audit must be reading. It stops in mid-line. */
    shell_ok("mkfifo pipe; shufflelab shuffle --count 5000 >decks; printf '3 1' >>decks");
    tmux_start("shufflelab audit --json <pipe >out.json");
    shell_ok("(cat decks; touch written; exec sleep 600) >pipe &");
    tmux_wait_until("test -e written");
    tmux_press("C-c");
    ck_assert_int_eq(tmux_status(), 130);
    const json_t *audit = reply_of(shell_file("out.json"));
    ck_assert(reply_flag(audit, "partial"));
    ck_assert_int_gt(reply_count(audit, "trials"), 0);
    ck_assert_int_le(reply_count(audit, "trials"), 5000);
}

TEST(an_audit_with_no_input_says_what_to_type)
{
    tmux_start("shufflelab audit --csv >out.csv");
    tmux_wait_for("Ctrl-D");
    tmux_type("2 1\r\004");
    ck_assert_int_eq(tmux_status(), 0);
    ck_assert_str_eq(shell_file("out.csv"), "card,1,2\n1,0,1\n2,1,0\n");
}
