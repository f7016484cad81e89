/* The table of commands. */
#include "cli/command.h"
#include "report/words/mash_words.h"

static const Command commands[] = {
    {NULL, FOR_LAB, TAKES_SEQUENCE, N_("open the laboratory"), NULL,
     "shufflelab\n"
     "shufflelab -p riffles-and-cuts\n"
     "shufflelab -n 60 'mash x8, cut'\n",
     command_laboratory},
    {"run", FOR_RUN, TAKES_SEQUENCE, N_("measure a sequence and print a report"), NULL,
     "shufflelab run -n 52 riffle x7\n"
     "shufflelab run -p riffles-and-cuts --json\n"
     "shufflelab run --seed 7 -o map.csv -o map.svg 'mash x5, cut'\n",
     command_run},
    {"mixing", FOR_MIXING, TAKES_SEQUENCE,
     N_("the distance from fair after each move, and the cheapest repair"), NULL,
     "shufflelab mixing -n 52 riffle x12\n"
     "shufflelab mixing -n 60 --goal hand --hand 7 mash x8\n",
     command_mixing},
    {"shuffle", FOR_SHUFFLE, TAKES_SEQUENCE, N_("print shuffled decks, one a line"), NULL,
     "shufflelab shuffle -n 52 fisher-yates\n"
     "shufflelab shuffle --count 10 --take 5 --seed 7 riffle x3\n",
     command_shuffle},
    {"search", FOR_SEARCH, TAKES_NOTHING, N_("find the quickest sequence that is good enough"),
     NULL,
     "shufflelab search\n"
     "shufflelab search -n 60 --goal hand --hand 7 --moves mash,cut --end-with cut\n",
     command_search},
    {"calibrate", FOR_CALIBRATE, TAKES_FILES, N_("how many of your own mashes a deck needs"),
     recording_method,
     "shufflelab calibrate --keep my-mashes.txt\n"
     "shufflelab calibrate --kept -n 60 --hand 7\n",
     command_calibrate},
    {"audit", FOR_AUDIT, TAKES_FILES, N_("judge shuffles made elsewhere; exits 1 on bias"),
     N_("Each line of a FILE is one shuffled deck, top card first; with -n or --deck it may be "
        "just "
        "the top cards. With no FILE, the decks are read from the standard input."),
     "node my-shuffle.js | shufflelab audit\n"
     "./endless-shuffler | shufflelab audit --view\n"
     "shufflelab audit --deck my-deck.txt --unordered hands.txt\n"
     "shufflelab audit -n 60 --group lands=24 --ask '0-1 of lands in 7' --seen 34/200\n"
     "shufflelab audit --from-matrix a.csv b.csv --view\n",
     command_audit},
    {"deck", FOR_DECK, TAKES_FILE, N_("show how a deck list is read"), NULL,
     "shufflelab deck my-deck.txt\n"
     "shufflelab deck --encoding shift-jis --json my-deck.txt\n",
     command_deck},
    {"moves", FOR_MOVES, TAKES_NOTHING, N_("list the moves"), NULL,
     "shufflelab moves\nshufflelab moves -n 60 --json\n", command_moves},
    {"presets", FOR_PRESETS, TAKES_NOTHING, N_("list the presets and their files"), NULL,
     "shufflelab presets\nshufflelab presets --json\n", command_presets},
};

const Command *command_at(int index)
{
    return index < COUNT_OF(commands) ? &commands[index] : NULL;
}
