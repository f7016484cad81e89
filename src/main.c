#include <signal.h>

#include "cli/cli.h"
#include "ui/loop.h"

int main(int argc, char **argv)
{
    /* A closed pipe or a file-size limit is then an error from write, which can be dealt with. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return cli_run(argc, argv, loop_run);
}
