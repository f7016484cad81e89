/* A UTF-8 locale that has not been generated, as after ssh to a small server. */
#include "tests/support/tmux.h"

static const char *const environments[] = {
    "LC_ALL=xx_XX.UTF-8",
    "LC_ALL= LC_CTYPE= LANG=xx_XX.utf8",
    "LC_ALL= LC_CTYPE=UTF-8 LANG=C",
};

TEST_EACH(a_command_shows_names_without_the_locale, COUNT_OF(environments))
{
    shell_ok("printf '4 稲妻\\n36 山\\n' > deck.txt");
    tmux_start("%s shufflelab deck deck.txt; read wait", environments[_i]);
    ASSERT_CONTAINS(tmux_wait_for("36 "), "稲妻");
}

TEST(the_laboratory_shows_names_without_the_locale)
{
    shell_ok("printf '4 稲妻\\n36 山\\n' > deck.txt");
    tmux_start("%s shufflelab -t 100 --deck deck.txt", environments[0]);
    tmux_wait_for("done");
    tmux_press("g");
    tmux_wait_for("稲妻");
}
