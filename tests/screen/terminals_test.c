/* Terminals of every kind and size. */
#include "base/clock.h"
#include "base/text/text.h"
#include "report/screen/canvas.h"
#include "tests/support/tmux.h"

typedef enum { NO_COLOURS, EIGHT_COLOURS, MANY_COLOURS, DIRECT_COLOURS } Colours;

static const struct {
    const char *environment;
    Colours colours;
    bool unicode;
} terminals[] = {
    {"TERM=tmux-256color", MANY_COLOURS, true},
    {"TERM=xterm-256color", MANY_COLOURS, true},
    {"TERM=xterm-direct", DIRECT_COLOURS, true},
    {"COLORTERM=truecolor", DIRECT_COLOURS, true},
    {"COLORTERM=24bit LC_ALL=C", DIRECT_COLOURS, false},
    {"COLORTERM=truecolor NO_COLOR=1", NO_COLOURS, true},
    {"COLORTERM=truecolor STY=1.pts-0.host", MANY_COLOURS, true}, /* inside GNU screen */
    {"TERM=xterm", EIGHT_COLOURS, true},
    {"TERM=linux NCURSES_GPM_TERMS=", EIGHT_COLOURS, true}, /* without a mouse daemon */
    {"TERM=vt100", NO_COLOURS, true},
    {"TERM=never-heard-of-it", MANY_COLOURS, true},
    {"env -u TERM", MANY_COLOURS, true},
    {"NO_COLOR=1", NO_COLOURS, true},
    {"LC_ALL=C", MANY_COLOURS, false},
    {"LC_ALL=C TERM=vt100", NO_COLOURS, false},
};

static Colours colours_on_show(void)
{
    const char *screen = tmux_coloured_screen();
    if (strstr(screen, "\033[48;2;"))
        return DIRECT_COLOURS;
    if (strstr(screen, "\033[48;5;"))
        return MANY_COLOURS;
    return strstr(screen, "\033[42m") ? EIGHT_COLOURS : NO_COLOURS; /* green is fair */
}

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return !*text;
}

TEST_EACH(it_draws_takes_keys_and_quits, COUNT_OF(terminals))
{
    tmux_start("%s shufflelab -t 200 --seed 7 riffle, cut", terminals[_i].environment);
    tmux_wait_for("NOT MIXED");
    const char *screen = tmux_wait_for("done");
    ck_assert_int_eq(colours_on_show(), terminals[_i].colours);
    ck_assert_msg(is_ascii(screen) != terminals[_i].unicode && !strstr(screen, "??"), "%s", screen);
    tmux_press("Down +");
    tmux_wait_for("> cut x2");
    tmux_press("q");
    ck_assert_int_eq(tmux_status(), 0);
}

TEST(a_terminal_that_cannot_draw_is_pointed_to_run)
{
    tmux_start("TERM=dumb shufflelab 2>complaint");
    ck_assert_int_eq(tmux_status(), 2);
    ASSERT_CONTAINS(shell_file("complaint"), "shufflelab run");
}

TEST(a_key_that_the_terminal_does_not_describe_is_not_read_as_letters)
{
    /* Ctrl-Left ends in a D, which would clear the sequence, and F5 holds a 5, another view. */
    tmux_start("TERM=vt100 shufflelab -t 100");
    tmux_wait_for("done");
    tmux_press("C-Left F5 +");
    tmux_wait_for("riffle x4");
    tmux_wait_for("position across");
    tmux_press("a Escape + Escape Down +");
    tmux_wait_for("riffle x6");
}

/* Waits until the terminal's own cursor is on show, just after this text. */
static void wait_for_cursor_after(const char *text)
{
    for (const double since = clock_now();; tmux_be_patient(since, text)) {
        const char *screen = tmux_wait_for(text);
        const char *end = strstr(screen, text) + strlen(text);
        const char *line = screen;
        int y = 0;
        for (; strchr(line, '\n') < end; y++)
            line = strchr(line, '\n') + 1;
        if (strcmp(tmux_value("#{cursor_flag} #{cursor_x} #{cursor_y}"),
                   label_of("1 %d %d", span_width(line, (size_t)(end - line)), y).text) == 0)
            return;
    }
}

static const struct {
    const char *keys, *before_cursor;
} typing[] = {
    {"s 山 札 x Left", "山札"}, {", Down 1 2 3 4", "1234"},  {"a m o n", "filter: mon"},
    {"/ u n", "filter: un"},    {"h u t t u Left", "> UTT"},
};

TEST_EACH(the_cursor_is_where_one_types_and_hidden_otherwise, 2)
{
    tmux_start("COLORTERM=%s shufflelab -t 100 -j 1", _i ? "truecolor" : "");
    tmux_wait_for("done");
    for (int i = 0; i < COUNT_OF(typing); i++) {
        ck_assert_str_eq(tmux_value("#{cursor_flag}"), "0");
        tmux_press(typing[i].keys);
        wait_for_cursor_after(typing[i].before_cursor);
        tmux_press("Escape");
        tmux_wait_until("test $(tmux -N -S socket display-message -p '#{cursor_flag}') = 0 && "
                        "tmux -N -S socket capture-pane -p | grep -q 'q quit\\|y drop it'");
    }
}

static const struct {
    const char *key, *title;
} dialogs[] = {
    {"a", "Add a move"},    {"Enter", "Ctrl-U"}, {",", "Settings"}, {"s", "Save a preset"},
    {"o", "Open a preset"}, {"e", "Export"},     {"?", "Help"},     {"b", "Find the best"},
};

TEST_EACH(a_dialog_survives_shrinking_to_nothing, COUNT_OF(dialogs))
{
    tmux_start("shufflelab -t 100 -j 1");
    tmux_wait_for("done");
    tmux_press(dialogs[_i].key);
    tmux_wait_for(dialogs[_i].title);
    tmux_resize(1, 1);
    tmux_press("Down Up");
    tmux_resize(140, 45);
    /* Only a frame drawn at the new size has the keys in its last row. */
    tmux_wait_until("tmux -N -S socket capture-pane -p -S 44 | grep -q Esc");
    tmux_wait_for(dialogs[_i].title);
    tmux_press("C-c");
    ck_assert_int_eq(tmux_status(), 0);
}
