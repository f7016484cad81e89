/* The laboratory asks about an unclear list that the command line names. */
#include "tests/support/tmux.h"

TEST(an_unclear_list_is_asked_about_at_the_start)
{
    shell_ok("printf '1 Ezuri\\n99 Forest\\n' > deck.txt");
    tmux_start("shufflelab -t 100 --deck deck.txt");
    tmux_wait_for("the deck has 100 cards");
    tmux_press("Space Enter");
    tmux_wait_for("left out 1 commander card");
}

TEST(an_option_that_needs_the_list_gets_its_doubt_on_the_command_line)
{
    shell_ok("printf '1 Ezuri\\n99 Forest\\n' > deck.txt");
    tmux_start("shufflelab -t 100 --deck deck.txt --alike names; sleep 60");
    tmux_wait_for("--leave-out");
}
