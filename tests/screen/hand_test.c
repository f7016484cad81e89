/* Input as a hand and a network give it: with pauses inside every click, key and paste. */
#include "base/text/text.h"
#include "tests/support/tmux.h"

static const char *const terminals[] = {"xterm-256color", "tmux-256color"};

#define TEST_TERMINALS(name) TEST_EACH(name, COUNT_OF(terminals))

static void start(int terminal, const char *arguments)
{
    tmux_start("TERM=%s shufflelab -j 1 %s", terminals[terminal], arguments);
    tmux_wait_for("chi-square");
}

/* Left, right and middle buttons, a sideways wheel, a drag, and the old report in bytes. */
TEST_TERMINALS(no_click_stops_the_drawing_or_the_signals)
{
    static const char *const clicks[] = {"\033[<0;60;15M|\033[<0;60;15m",
                                         "\033[<2;60;15M|\033[<2;60;15m",
                                         "\033[<1;6|0;15M",
                                         "\033[<66;60;15M|\033[<67;60;15M",
                                         "\033[<32;61;15M",
                                         "\033[M |dD|\033[M#dD"};
    shell_ok("echo 'echo $$ >pid; exec shufflelab -j 1 -t 1e10' >start");
    tmux_start("TERM=%s sh start", terminals[_i]);
    tmux_wait_for("chi-square");
    for (int i = 0; i < COUNT_OF(clicks); i++) {
        tmux_trickle(clicks[i], 0.12);
        tmux_wait_until("sleep 0.1; tmux -N -S socket capture-pane -p >a; sleep 0.3; ! tmux -N -S "
                        "socket capture-pane -p | cmp -s - a");
    }
    ASSERT_CONTAINS(tmux_screen(), "riffle x3");
    shell_ok("kill $(cat pid)");
    ck_assert_int_eq(tmux_status(), 143);
}

TEST_TERMINALS(a_slow_click_picks_what_it_falls_on)
{
    start(_i, "-t 100 riffle, monge");
    tmux_click(50, 3);
    tmux_wait_for("> monge");
}

TEST_TERMINALS(a_paste_outside_a_prompt_changes_nothing)
{
    shell_ok("shufflelab run -t 100 --save friday");
    start(_i, "-p friday");
    tmux_paste("4 Body Double\n\003\032\023q");
    tmux_wait_for("Pasted text");
    tmux_press("o");
    tmux_wait_for("Open a preset");
    tmux_trickle("\033[20|0~d|y\r\033|[201|~", 0.15);
    tmux_press("Escape +");
    tmux_wait_for("riffle x4");
    ASSERT_CONTAINS(shell_file(".config/shufflelab/presets/friday.ini"), "riffle x3");
}

TEST_TERMINALS(lines_pasted_at_the_prompt_are_one_sequence)
{
    start(_i, "-t 100");
    tmux_press(": C-u");
    tmux_paste("mash x2\r\n\r\n  (cut,\n box\n) x2\nmonge\n");
    tmux_wait_for("mash x2, (cut,box) x2, monge");
    tmux_press("Enter");
    tmux_wait_until_gone("whole sequence");
    tmux_wait_for("(cut, box) x2");
}

TEST_TERMINALS(a_paste_past_the_limit_is_refused_whole)
{
    start(_i, "-t 100");
    tmux_press(":");
    shell_ok(
        "yes cut | head -n 2000 >long; tmux -N -S socket load-buffer long \\; paste-buffer -p");
    tmux_wait_for("limit of 4096");
    tmux_wait_for("> riffle x3");
    shell_ok(
        "yes q | head -n 600000 >long; tmux -N -S socket load-buffer long \\; paste-buffer -p");
    tmux_wait_for("limit of 1 MiB");
}

TEST_TERMINALS(pastes_are_marked_only_while_the_laboratory_has_the_terminal)
{
    start(_i, "-t 100");
    tmux_press("C-z");
    tmux_status();
    tmux_command("head -n 1 >pasted");
    tmux_paste("plain\n");
    tmux_status();
    ck_assert_str_eq(shell_file("pasted"), "plain\n");
    tmux_command("fg");
    tmux_wait_for("chi-square");
    tmux_paste("q");
    tmux_wait_for("Pasted text");
}

TEST_TERMINALS(a_character_in_pieces_and_text_after_a_bad_byte_are_kept)
{
    start(_i, "-t 100");
    tmux_press("s");
    tmux_trickle("a\xe5|\xb1|\xb1z\xffy\xe5x\xc3|\xa9\r", 0.03);
    tmux_wait_for("Saved");
    shell_ok("test -e .config/shufflelab/presets/a山zyxé.ini");
}

TEST_TERMINALS(a_key_in_pieces_is_not_read_as_letters)
{
    start(_i, "-t 100");
    tmux_trickle("\033[1;5|D\033|[|1;5D\033O|D\033[[|D\033[3|0~+", 0.15);
    tmux_wait_for("riffle x4");
    tmux_wait_for("position across");
}

/* Option-Left is Alt-b on a Mac. Other terminals send it, or Ctrl-Left, in the other three ways. */
static const char *const words_left[] = {"\033b", "\033[1;3D", "\033\033[D", "\033[1;5D"};

TEST_EACH(alt_and_a_letter_edit_a_prompt_and_do_nothing_elsewhere, COUNT_OF(words_left))
{
    start(0, "-t 100 riffle, monge, box");
    tmux_trickle(words_left[_i], 0);
    tmux_trickle("\033d\033q\033\177\033ж:", 0);
    tmux_wait_for(">  riffle, monge, box");
    tmux_trickle(words_left[_i], 0);
    tmux_trickle(words_left[_i], 0);
    tmux_trickle("\033dcut\033x\033ж\033f\033\177faro", 0);
    tmux_wait_for(">  riffle, cut, faro");
    tmux_trickle("\033|+", 0.2);
    tmux_wait_for("riffle x2");
    ASSERT_CONTAINS(tmux_screen(), "monge");
}

TEST(two_quick_escapes_close_two_dialogs)
{
    start(0, "-t 100");
    tmux_press("g g");
    tmux_wait_for("New group");
    tmux_press("Escape Escape");
    tmux_wait_until_gone("Your deck");
}
