#include "cli/cli.h"

#include <errno.h>
#include <stdlib.h>

#include "base/version.h"
#include "cli/help.h"
#include "cli/output.h"
#include "cli/request.h"
#include "io/preset_store.h"

static const Command commands[COMMAND_COUNT] = {
    [COMMAND_LABORATORY] = {NULL, TAKES_SEQUENCE, "open the laboratory",
                            "shufflelab\n"
                            "shufflelab -p riffles-and-cuts\n"
                            "shufflelab -n 60 'mash x8, cut'\n",
                            command_laboratory},
    [COMMAND_RUN] = {"run", TAKES_SEQUENCE, "measure a sequence and print a report",
                     "shufflelab run -n 52 riffle x7\n"
                     "shufflelab run -p riffles-and-cuts --json\n"
                     "shufflelab run --seed 7 -o map.csv -o map.svg 'mash x5, cut'\n",
                     command_run},
    [COMMAND_MIXING] = {"mixing", TAKES_SEQUENCE, "the distance from fair after each move",
                        "shufflelab mixing -n 52 riffle x12\n"
                        "shufflelab mixing -n 60 --goal hand --hand 7 mash x8\n",
                        command_mixing},
    [COMMAND_SHUFFLE] = {"shuffle", TAKES_SEQUENCE, "print shuffled decks, one a line",
                         "shufflelab shuffle -n 52 fisher-yates\n"
                         "shufflelab shuffle --count 10 --take 5 --seed 7 riffle x3\n",
                         command_shuffle},
    [COMMAND_SEARCH] =
        {"search", TAKES_NOTHING, "find the quickest sequence that is good enough",
         "shufflelab search\n"
         "shufflelab search -n 60 --goal hand --hand 7 --moves mash,cut --end-with cut\n",
         command_search},
    [COMMAND_AUDIT] = {"audit", TAKES_FILES, "judge shuffles made elsewhere; exits 1 on bias",
                       "node my-shuffle.js | shufflelab audit\n"
                       "shufflelab audit --chained real-decks.txt\n"
                       "shufflelab audit --from-matrix a.csv b.csv --view\n",
                       command_audit},
    [COMMAND_DECK] = {"deck", TAKES_FILE, "show how a deck list is read",
                      "shufflelab deck my-deck.txt\n"
                      "shufflelab deck --encoding shift-jis --json my-deck.txt\n",
                      command_deck},
    [COMMAND_MOVES] = {"moves", TAKES_NOTHING, "list the moves",
                       "shufflelab moves\nshufflelab moves -n 60 --json\n", command_moves},
    [COMMAND_PRESETS] = {"presets", TAKES_NOTHING, "list the presets and their files",
                         "shufflelab presets\nshufflelab presets --json\n", command_presets},
};

const Command *command_at(CommandId id)
{
    return &commands[id];
}

bool command_laboratory(Request *request)
{
    Launch *launch = request->launch;
    launch->wanted = output_check(request) && output_save_preset(request, &request->settings);
    launch->settings = request->settings;
    if (request->save || request->preset)
        launch->name = preset_short_name(request->save ? request->save : request->preset);
    launch->first_visit = !request->preset && request->operand_count == 0;
    return launch->wanted;
}

ExitStatus cli_complain(const Error *error)
{
    fprintf(stderr, "shufflelab: %s\n", error->message);
    return EXIT_WRONG;
}

static bool serve(Request *request, int argc, char **argv)
{
    if (!request_read(request, argc, argv))
        return false;
    if (request->version)
        return printf("shufflelab %s\n", SHUFFLELAB_VERSION) != 0;
    if (request->help)
        return help_print(request);
    request->launch->mouse = !request->no_mouse;
    return commands[request->command].run(request);
}

/* A reader that has seen enough, like `head`, is no fault. */
static bool flush_output(Request *request)
{
    if ((fflush(stdout) == 0 && !ferror(stdout)) || errno == EPIPE || console_interrupted())
        return true;
    return FAIL(&request->error, "standard output: cannot write it: %s", strerror(errno));
}

ExitStatus cli_run(int argc, char **argv, bool unicode, Launch *launch)
{
    Request *request = calloc(1, sizeof *request);
    if (!request)
        return cli_complain(&(Error){"out of memory"});
    request->launch = launch;
    console_init(&request->console, unicode);
    bool served = serve(request, argc, argv) && flush_output(request);
    console_release(&request->console);
    ExitStatus status = served ? request->status : cli_complain(&request->error);
    launch->wanted &= served && !console_interrupted();
    free(request);
    return console_interrupted() ? EXIT_INTERRUPTED : status;
}
