/* What a user does in the laboratory, from the keys to the files. */
#include "base/clock.h"
#include "base/text/text.h"
#include "tests/support/tmux.h"

static void answer(const char *key, const char *title, const char *text)
{
    tmux_press(key);
    tmux_wait_for(title);
    tmux_press("C-u");
    tmux_type(text);
    tmux_press("Enter");
}

static void quit(int status)
{
    tmux_press("q");
    ck_assert_int_eq(tmux_status(), status);
}

TEST(a_sequence_is_built_saved_reopened_and_exported)
{
    tmux_start("shufflelab --seed 7 -t 20k");
    tmux_wait_for("NOT MIXED");
    tmux_press("+");
    tmux_wait_for("riffle x4");
    answer("a", "Add a move", "overhand");
    tmux_wait_for("> overhand");
    answer("a", "Add a move", "cut");
    tmux_wait_for("> cut");
    tmux_press("K");
    answer("s", "Save a preset", "mine");
    tmux_wait_for("Saved");
    quit(0);

    tmux_command("shufflelab");
    tmux_wait_for("riffle x3");
    tmux_press("o");
    tmux_wait_for("Open a preset");
    tmux_press("Down Enter"); /* past the unsaved work */
    tmux_wait_until_gone("Open a preset");
    tmux_wait_for("20,000 trials");
    tmux_wait_for("riffle x4");
    tmux_press("e");
    tmux_wait_for("mine-40cards-seed7.csv");
    tmux_press("Enter");
    tmux_wait_for("Exported");
    quit(0);
    shell_ok("shufflelab run --seed 7 -t 20k --csv riffle x4, cut, overhand |"
             "cmp - mine-40cards-seed7.csv");
}

/* The left half of the rows that only the map takes up. */
static void read_map(const char *screen, Writer *map)
{
    for (int y = 0; y < 20; y++, screen = strchr(screen, '\n') + 1)
        if (y > 3)
            writer_add(map, "%.*s\n", (int)MIN(strcspn(screen, "\n"), 40), screen);
}

TEST(the_map_changes_while_it_fills)
{
    /* In ASCII the map can be read as text. So slow a sequence takes hours to settle to one shade,
     * so the change cannot be missed. */
    tmux_start("LC_ALL=C NO_COLOR=1 shufflelab -j 1 -t 1e12 overhand x20000");
    char first[1024];
    char later[1024];
    Writer map = WRITER(first);
    read_map(tmux_wait_for("chi-square"), &map);
    for (const double since = clock_now();; tmux_be_patient(since, "the map to change")) {
        map = WRITER(later);
        read_map(tmux_screen(), &map);
        if (strcmp(first, later) != 0)
            break;
    }
    tmux_press("Space");
    tmux_wait_for("paused");
    quit(0);
}

TEST(an_export_may_wait_for_a_paused_run)
{
    /* The keys are there before the first frame, so the run cannot end before it is paused. */
    tmux_start("read -r go; shufflelab --seed 7 -t 300k");
    tmux_type("\r e\ry");
    tmux_wait_for("Exported 300,000");
    shell_ok("shufflelab run --seed 7 -t 300k --csv | cmp - shuffle-40cards-seed7.csv");
}

TEST(a_prompt_takes_any_script_and_the_editing_keys)
{
    tmux_start("shufflelab -t 100");
    tmux_wait_for("done");
    tmux_press("s");
    tmux_type("x山札é!");
    tmux_press("BSpace Home DC End Left");
    tmux_type("-");
    tmux_press("Enter");
    tmux_wait_for("Saved");
    ASSERT_CONTAINS(shell_file(".config/shufflelab/presets/山札-é.ini"), "riffle x3");
}

TEST(the_mouse_picks_steps_views_and_cells)
{
    tmux_start("shufflelab -t 100 riffle, monge");
    tmux_wait_for("> riffle");
    tmux_click(50, 3);
    tmux_wait_for("> monge");
    tmux_click(5, 2);
    tmux_wait_for("at position 3");
    tmux_click(77, 0);
    tmux_wait_for("Opening hand");
    tmux_press("m");
    tmux_wait_for("mouse is off");
    ck_assert_str_eq(tmux_value("#{mouse_any_flag}"), "0");
}

TEST(the_mouse_can_be_left_to_the_terminal)
{
    tmux_start("shufflelab -t 100 --no-mouse");
    tmux_wait_for("done");
    ck_assert_str_eq(tmux_value("#{mouse_any_flag}"), "0");
}

TEST(an_audit_from_a_pipe_can_be_viewed)
{
    tmux_start("shufflelab shuffle -n 13 --count 5000 --seed 7 sattolo | shufflelab audit --view "
               "-o whole.csv >report");
    tmux_wait_for("done");
    tmux_wait_for("sattolo");
    answer("e", "Export", "viewed.csv");
    tmux_wait_for("Exported");
    quit(1);
    shell_ok("cmp whole.csv viewed.csv");
    ASSERT_CONTAINS(shell_file("report"), "Audit of 5,000 decks");
}

TEST(the_best_sequence_of_a_search_is_loaded_with_enter)
{
    tmux_start("shufflelab -n 4 -t 100 --seed 7 --move-time riffle=20 monge");
    tmux_wait_for("done");
    tmux_press("b");
    answer("e", "What the search may try", "riffle");
    tmux_wait_until_gone("What the search may try");
    tmux_wait_for("Enter load");
    tmux_press("Enter");
    ck_assert_ptr_null(strstr(tmux_wait_for("> riffle x5"), "monge"));
}

TEST(the_largest_deck_is_drawn_and_answers_keys_while_it_runs)
{
    tmux_start("shufflelab -n 1000 -t 1e12 -j 2");
    tmux_wait_for("1000 cards");
    tmux_wait_for("NOT MIXED");
    tmux_press("f +");
    tmux_wait_for("riffle x4");
    quit(0);
}

TEST(without_a_home_it_runs_and_says_that_edits_are_not_kept)
{
    tmux_start("env -u HOME shufflelab -t 100");
    tmux_wait_for("done");
    tmux_press("+");
    tmux_wait_for("not being kept");
    tmux_wait_for("riffle x4");
    quit(0);
}
