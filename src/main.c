#include <signal.h>

#include "base/unicode.h"
#include "cli/cli.h"
#include "ui/loop.h"

int main(int argc, char **argv)
{
    /* A closed pipe or a file-size limit is then an error from write, which can be dealt with. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    const bool unicode = unicode_start();

    Launch launch = {0};
    Error error;
    ExitStatus status = cli_run(argc, argv, unicode, &launch);
    if (launch.wanted && !loop_run(&launch, unicode, &error))
        status = cli_complain(&error);
    result_free(launch.audit);
    deck_pool_release(&launch.pool);
    return (int)status;
}
