#include "cli/cli.h"

#include <stdlib.h>

#include "base/text/catalog.h"
#include "base/version.h"
#include "cli/help.h"
#include "cli/settings_from_args.h"

/* The JSON of `deck` and `presets` holds the notes and errors of the files that they read. */
static bool run_command(Request *request)
{
    if (request->export.kind != EXPORT_JSON || !(request->command->bit & (FOR_DECK | FOR_PRESETS)))
        return request->command->run(request);
    IN_ENGLISH;
    return request->command->run(request);
}

static bool serve(Request *request, int argc, char **argv)
{
    Given given = {0};
    if (!arguments_read(request, &given, argc, argv))
        return false;
    if (request->version)
        return printf("shufflelab %s\n", SHUFFLELAB_VERSION) != 0;
    if (!request->help)
        return request_prepare(request, &given) && run_command(request);
    help_write(&request->console.sheet, request->command);
    console_print(&request->console);
    return true;
}

int cli_run(int argc, char **argv, Laboratory *laboratory)
{
    Request *request = request_create();
    request->laboratory = laboratory;
    console_init(&request->console);

    const bool served = serve(request, argc, argv) && console_flush(&request->error);
    const int status = served ? request->status : EXIT_WRONG;
    console_release(&request->console);
    if (!served)
        fprintf(stderr, "shufflelab: %s\n", request->error.message);
    arena_release(&request->arena);
    free(request);
    return console_interrupted() ? EXIT_SIGNAL + console_interrupted() : status;
}
